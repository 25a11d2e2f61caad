// Completes the CSPLib boards with blocked squares, and times CaDiCaL on the same 48 × 48 boards.
//
//     completion_bench FOLDER
//
// FOLDER holds the grids and expected.tsv. Every verdict and solution is checked before a time is shown.

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <ctime>
#include <map>
#include <string>

#include <sys/resource.h>
#include <sys/wait.h>

#include "oracle/oracle.hpp"
#include "queens/blocked_boards.hpp"
#include "queens/complete.hpp"
#include "queens/text.hpp"

namespace {

using queens::cat;
using queens::Square;

double cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

#ifndef __EMSCRIPTEN__

double cpu_seconds_of_children() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

/// The pairwise encoding: a variable for each free square, a queen in every row and column, no two attacking.
std::string as_dimacs(const queens::Placement& board) {
  std::vector<Square> free;
  for (int x = 0; x < board.n; ++x) {
    for (int y = 0; y < board.n; ++y) {
      if (!std::binary_search(board.rocks.begin(), board.rocks.end(), Square{x, y})) free.push_back({x, y});
    }
  }
  std::vector<std::string> lines(static_cast<std::size_t>(board.n) * 2);
  std::string clauses;
  std::size_t count = lines.size();
  for (std::size_t i = 0; i < free.size(); ++i) {
    lines[free[i].x] += cat(i + 1, ' ');
    lines[board.n + free[i].y] += cat(i + 1, ' ');
    for (std::size_t j = 0; j < i; ++j) {
      if (!queens::attacks(free[i], free[j])) continue;
      clauses += cat('-', j + 1, " -", i + 1, " 0\n");
      ++count;
    }
  }
  for (const std::string& line : lines) clauses += line + "0\n";
  return cat("p cnf ", free.size(), ' ', count, '\n', clauses);
}

/// CaDiCaL's verdict, or nothing if it could not be run.
std::optional<bool> cadical_solves(const queens::Placement& board) {
  std::FILE* solver = popen("cadical -q -n >/dev/null", "w");  // NOLINT(cert-env33-c): a fixed command.
  if (solver == nullptr) return std::nullopt;
  std::fputs(as_dimacs(board).c_str(), solver);
  const int status = pclose(solver);
  constexpr int satisfiable = 10;
  constexpr int unsatisfiable = 20;
  if (WEXITSTATUS(status) != satisfiable && WEXITSTATUS(status) != unsatisfiable) return std::nullopt;
  return WEXITSTATUS(status) == satisfiable;
}

bool compare_with_cadical(const std::vector<BlockedBoard>& boards, double ours) {
  std::signal(SIGPIPE, SIG_IGN);  // CaDiCaL may be missing.
  for (const BlockedBoard& board : boards) {
    if (board.name.starts_with("asp-48-") && cadical_solves(board.placement) != board.solvable) {
      std::printf("cadical is not installed, or disagrees on %s\n", board.name.c_str());
      return false;
    }
  }
  const double theirs = cpu_seconds_of_children();
  std::printf("CaDiCaL on asp-48: %.2f CPU s, %.1f times ours\n", theirs, theirs / ours);
  return true;
}

#endif

struct FamilyTotal {
  int boards = 0;
  std::uint64_t nodes = 0;
  std::uint64_t most_nodes = 0;
  double seconds = 0;
};

}  // namespace

int main(int argc, char** argv) {
  const std::vector<BlockedBoard> boards =
      argc == 2 ? read_blocked_boards(argv[1]) : std::vector<BlockedBoard>();
  if (boards.empty()) {
    std::puts("Usage: completion_bench FOLDER, where FOLDER holds the boards and expected.tsv");
    return 2;
  }
  std::map<std::string, FamilyTotal> families;
  for (const BlockedBoard& board : boards) {
    const double start = cpu_seconds();
    const queens::Completion completion = queens::complete(board.placement);
    FamilyTotal& total = families[board.name.substr(0, board.name.rfind('-'))];
    total.seconds += cpu_seconds() - start;
    total.nodes += completion.nodes;
    total.most_nodes = std::max(total.most_nodes, completion.nodes);
    ++total.boards;
    if (board.solvable ? !oracle::completes(completion.solution.rows(), board.placement)
                       : completion.verdict != queens::Verdict::impossible) {
      std::printf("Wrong answer for %s\n", board.name.c_str());
      return 1;
    }
  }
  std::printf("All %zu verdicts are right.\n%-12s %6s %12s %12s %8s\n", boards.size(), "family", "boards",
              "nodes", "most", "CPU s");
  for (const auto& [name, total] : families) {
    std::printf("%-12s %6d %12s %12s %8.3f\n", name.c_str(), total.boards,
                queens::with_commas(total.nodes).c_str(), queens::with_commas(total.most_nodes).c_str(),
                total.seconds);
  }

#ifndef __EMSCRIPTEN__
  if (!compare_with_cadical(boards, families["asp-48"].seconds)) return 1;
#endif
  return 0;
}
