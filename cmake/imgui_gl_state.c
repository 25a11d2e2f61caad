// ImGui's renderer reads the GL state before each frame, to put it back afterwards. For the scissor box and
// the blend state each read makes Chromium wait for its GPU process. Nothing else in the page sets those, so
// the renderer is given their initial values without asking.
#include <GLES3/gl3.h>

void queens_get_gl_integers(GLenum name, GLint* values) {
  switch (name) {
    case GL_SCISSOR_BOX:
      values[0] = values[1] = values[2] = values[3] = 0;
      break;
    case GL_BLEND_SRC_RGB:
    case GL_BLEND_SRC_ALPHA:
      *values = GL_ONE;
      break;
    case GL_BLEND_DST_RGB:
    case GL_BLEND_DST_ALPHA:
      *values = GL_ZERO;
      break;
    case GL_BLEND_EQUATION_RGB:
    case GL_BLEND_EQUATION_ALPHA:
      *values = GL_FUNC_ADD;
      break;
    default:
      glGetIntegerv(name, values);
  }
}
