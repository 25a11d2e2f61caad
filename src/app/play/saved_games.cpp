#include "app/play/saved_games.hpp"

#include <algorithm>
#include <utility>

#include "formats/game_record.hpp"

namespace queens::app {

SavedGames::SavedGames(std::string_view key, game::Board start, LinkedPart linked_part)
    : key_(key), linked_part_(linked_part), own_(std::move(start)) {}

void SavedGames::open_own() {
  // A linked game without moves holds nothing that its link does not.
  if (linked_ && !linked_->game.moves().empty()) earlier_.insert(earlier_.begin(), std::move(*linked_));
  linked_.reset();
  if (earlier_.size() > max_linked_games) earlier_.erase(earlier_.begin() + max_linked_games, earlier_.end());
}

void SavedGames::resume(std::size_t index) {
  linked_ = std::move(earlier_[index]);
  earlier_.erase(earlier_.begin() + static_cast<std::ptrdiff_t>(index));
}

void SavedGames::open_linked(const game::Board& start, Context& context) {
  open_own();
  // Where nothing is remembered, a link opens exactly as written.
  if (!context.environment.can.remember) earlier_.clear();
  const Placement wanted = linked_part_(start);
  for (std::size_t i = 0; i < earlier_.size(); ++i) {
    if (linked_part_(earlier_[i].game.board()) == wanted) return resume(i);
  }
  linked_ = Linked{context.fresh_seed(), game::Game(start)};
}

void SavedGames::resume_linked() {
  open_own();
  if (!earlier_.empty()) resume(0);
}

void SavedGames::write(formats::RecordWriter& out) const {
  formats::write_game(out, own_);
  std::size_t written = 0;
  const auto write_linked = [&](const Linked& linked) {
    if (linked.game.moves().empty() || written++ >= max_linked_games) return;
    formats::write_game(out.line("linked", {linked.id}), linked.game);
  };
  if (linked_) write_linked(*linked_);
  for (const Linked& linked : earlier_) write_linked(linked);
}

std::optional<Error> SavedGames::read(const formats::Record& record) {
  const auto section_end = [&](auto from) {
    return std::find_if(from, record.lines.end(),
                        [](const formats::RecordLine& line) { return line.key == "linked"; });
  };
  auto end = section_end(record.lines.begin());
  Result<game::Game> own = formats::read_game({record.lines.begin(), end});
  if (!own) return own.error();

  std::vector<Linked> all;
  while (end != record.lines.end()) {
    const auto heading = end;
    end = section_end(heading + 1);
    const std::optional<std::uint32_t> id = parse_number<std::uint32_t>(heading->word(0));
    if (!id || all.size() == max_linked_games) return heading->damaged();
    Result<game::Game> game = formats::read_game({heading + 1, end});
    if (!game) return game.error();
    all.push_back({*id, std::move(*game)});
  }

  own_ = std::move(*own);
  earlier_ = std::move(all);
  for (std::size_t i = 0; linked_ && i < earlier_.size(); ++i) {
    if (earlier_[i].id != linked_->id) continue;
    resume(i);
    break;
  }
  return std::nullopt;
}

}  // namespace queens::app
