// Stands in for the parts of SDL that the page leaves out to stay small: its 2D renderer, its surfaces,
// which serve only custom cursors, and the look-up of GL functions, which would keep all of them in the
// build. SDL checks each of these results.
#include <SDL.h>

void* queens_no_gl_function(const char* name) {
  return NULL;
}

SDL_Surface* SDL_CreateRGBSurface(Uint32 flags, int width, int height, int depth, Uint32 red, Uint32 green,
                                  Uint32 blue, Uint32 alpha) {
  return NULL;
}

SDL_Surface* SDL_ConvertSurfaceFormat(SDL_Surface* surface, Uint32 format, Uint32 flags) {
  return NULL;
}

SDL_Renderer* SDL_GetRenderer(SDL_Window* window) {
  return NULL;
}

void SDL_FreeSurface(SDL_Surface* surface) {}
void SDL_DestroyTexture(SDL_Texture* texture) {}
void SDL_DestroyRenderer(SDL_Renderer* renderer) {}
void SDL_DestroyRendererWithoutFreeing(SDL_Renderer* renderer) {}
