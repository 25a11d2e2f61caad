#include "platform/frame_loop.hpp"

int main() {
  // The page outlives main: the browser calls in whenever something happens.
  static queens::platform::FrameLoop loop;
  queens::platform::listen([] { loop.run(); });
}
