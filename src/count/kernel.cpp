#include "count/kernel.hpp"

#include "count/kernels/kernels.hpp"

namespace queens::count {

std::vector<Kernel> available_kernels() {
  std::vector<Kernel> kernels;
#if defined(__wasm_simd128__)
  kernels.push_back(simd128_kernel());
#elif defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt")) kernels.push_back(avx2_kernel());
#endif
  kernels.push_back(portable_kernel());
  return kernels;
}

}  // namespace queens::count
