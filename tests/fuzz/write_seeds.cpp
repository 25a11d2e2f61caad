// write_seeds SEEDS CORPUS fills CORPUS/<target>/ with first inputs. Board text and links come from the
// lists in SEEDS. Saves, exports and checkpoints are made by the product, so they follow its formats.

#include <filesystem>
#include <fstream>

#include "count/tally.hpp"
#include "queens/text.hpp"
#include "support.hpp"
#include "worker/jobs.hpp"

using namespace queens;

namespace {

/// One seed a line, in which \n and \t stand for a line end and a tab.
std::vector<std::string> read_seeds(const std::filesystem::path& path) {
  std::vector<std::string> seeds;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    for (std::size_t at = line.find('\\'); at != std::string::npos; at = line.find('\\', at)) {
      line.replace(at, 2, line[at + 1] == 't' ? "\t" : "\n");
    }
    seeds.push_back(line);
  }
  require(!seeds.empty(), "the list of seeds is there");
  return seeds;
}

class Corpus {
 public:
  explicit Corpus(std::filesystem::path root) : root_(std::move(root)) {}

  void add(const std::string& target, const std::string& seed) const {
    std::filesystem::create_directories(root_ / target);
    std::ofstream(root_ / target / cat("seed-", std::hash<std::string>()(seed)), std::ios::binary) << seed;
  }

 private:
  std::filesystem::path root_;
};

void add_visit(const Corpus& corpus, const std::string& link) {
  corpus.add("link", link);
  Page page;
  page.open(link);
  for (const Page::Job& job : page.take_jobs()) page.finish_job(job.id, worker::run_job(job.request));
  page.play();
  corpus.add("link", page.link());
  corpus.add("import", page.exported());
  for (const Page::Save& save : page.saves()) corpus.add("save", save.text);
}

void add_tallies(const Corpus& corpus) {
  for (const count::Task& task :
       {count::Task{0}, count::Task{12, true}, count::Task{17, false, 2, 3}, count::Task{count::max_n}}) {
    count::Tally tally(*count::Plan::make(task));
    corpus.add("checkpoint", count::write_tally(tally));
    for (const count::UnitRange units : {count::UnitRange{0, 1}, count::UnitRange{3, 5}}) {
      if (tally.add(units, {40, 8})) corpus.add("checkpoint", count::write_tally(tally));
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  require(argc == 3, "the arguments are SEEDS and CORPUS");
  const std::filesystem::path seeds = argv[1];
  const Corpus corpus(argv[2]);
  for (const std::string& board : read_seeds(seeds / "boards.txt")) corpus.add("board_text", board);
  for (const std::string& commands : read_seeds(seeds / "embeds.txt")) corpus.add("embed", commands);
  for (const std::string& link : read_seeds(seeds / "links.txt")) add_visit(corpus, link);
  add_tallies(corpus);
}
