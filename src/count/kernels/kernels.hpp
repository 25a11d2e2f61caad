#pragma once

#include "count/kernel.hpp"

// Each kernel is the loops of join.hpp, index.hpp and probe.hpp over one `Simd` type, which supplies:
//
//   Vector                    some words side by side, with & | ^ ~ << >> working on each
//   any(v)                    whether a bit is set
//   ones(v)                   the number of set bits
//   Pack, pack_size           a few words of a quadrant table, held in registers
//   load_pack(words, count)   the first `count` of them, at most pack_size; it may read pack_size words
//   append_fits(out, word, pack)
//                             writes word | w for each w of the pack that has no bit in common with word, and
//                             returns the new end; it may write pack_size words
namespace queens::count {

Kernel portable_kernel();
Kernel avx2_kernel();
Kernel simd128_kernel();

}  // namespace queens::count
