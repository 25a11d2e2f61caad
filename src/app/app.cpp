#include "app/app.hpp"

#include <algorithm>
#include <utility>

#include "app/share/sharing.hpp"
#include "formats/board_text.hpp"
#include "formats/escape.hpp"

namespace queens::app {
namespace {

/// The value of `mode=` for each ModeId.
constexpr std::array<std::string_view, 4> mode_names = {"garden", "puzzle", "explore", "count"};

std::optional<ModeId> mode_in(const formats::Link& link) {
  for (std::size_t i = 0; i < mode_names.size(); ++i) {
    if (mode_names[i] == link.get("mode").value_or("garden")) return static_cast<ModeId>(i);
  }
  return std::nullopt;
}

Result<formats::Link> read_page_link(std::string_view fragment) {
  Result<formats::Link> link = formats::Link::read(fragment);
  if (link && !mode_in(*link)) return Error{"Its mode must be garden, puzzle, explore or count."};
  return link;
}

/// Scripts rely on "Solved" meaning solved, but a name or a quoted input could bring the word in.
void settle_solved_word(ModeView& view) {
  constexpr std::string_view word = "Solved";
  if (view.solved) {
    if (view.status.find(word) == std::string::npos) view.status = cat("Solved! ", view.status);
    return;
  }
  for (std::size_t at = view.status.find(word); at != std::string::npos; at = view.status.find(word, at)) {
    view.status[at] = 's';
  }
}

}  // namespace

App::App()
    : modes_{make_garden_mode(), make_puzzle_mode(), make_explore_mode(), make_count_mode()},
      sharing_(std::make_unique<Sharing>()),
      progress_(all_records()) {}

App::~App() = default;

std::vector<Stored*> App::all_records() {
  std::vector<Stored*> records{&context_.preferences};
  for (const std::unique_ptr<Mode>& each : modes_) {
    for (Stored* record : each->records()) records.push_back(record);
  }
  return records;
}

bool App::apply(const Command& command, double now_ms) {
  context_.now_ms = now_ms;
  context_.unseen = false;
  const bool watched = context_.environment.embed && opened_fragment_;
  const std::optional<Placement> before = watched ? mode().placement() : std::nullopt;
  const bool was_solved = watched && view().solved;

  route(command);
  while (!context_.follow_ups_.empty()) {
    for (const Command& next : std::exchange(context_.follow_ups_, {})) route(next);
  }
  if (context_.unseen) return false;
  view_.reset();

  if (!context_.environment.embed || !opened_fragment_) return true;
  const bool board_changed = mode().placement() != before;
  if (!watched || board_changed) notify_host("state");
  if (watched && board_changed) notify_host("move");
  if (watched && view().solved && (board_changed || !was_solved)) notify_host("solved");
  return true;
}

void App::route(const Command& command) {
  if (apply_from_browser(command)) return;
  context_.notice.clear();
  keep_address_ = false;
  if (progress_.apply(command, context_)) return;
  if (const auto* host = command.as<HostCommand>()) return apply_from_host(*host);
  if (!context_.environment.read_only || command.as<ShowSheet>()) apply_from_player(command);
}

bool App::apply_from_browser(const Command& command) {
  if (const auto* setting = command.as<Setting>()) {
    context_.environment.set(setting->key, setting->value);
  } else if (const auto* link = command.as<Open>()) {
    open(link->fragment);
  } else if (command.as<Restore>() || command.as<StoreFailed>()) {
    progress_.apply(command, context_);
  } else if (command.as<CopyDone>() || command.as<CopyFailed>()) {
    sharing_->apply(command, mode(), fragment_of(mode().link()), context_);
  } else if (command.as<JobDone>() || command.as<JobFailed>() || command.as<Tick>() ||
             command.as<Visible>()) {
    if (command.as<Tick>()) context_.wake_at_.reset();
    for (const std::unique_ptr<Mode>& each : modes_) each->observe(command, context_);
    sharing_->observe(command, context_);
  } else {
    return false;
  }
  return true;
}

void App::apply_from_player(const Command& command) {
  if (const auto* choice = command.as<SwitchMode>()) {
    switch_to(choice->mode);
  } else if (const auto* sheet = command.as<ShowSheet>()) {
    context_.sheet = sheet->name;
  } else if (const auto* set = command.as<SetPreferences>()) {
    context_.preferences.assign(set->preferences);
    context_.changed(context_.preferences);
  } else if (const auto* pasted = command.as<Paste>()) {
    paste(pasted->text);
  } else if (Sharing::handles(command)) {
    sharing_->apply(command, mode(), fragment_of(mode().link()), context_);
  } else {
    if (command.as<OpenInGarden>()) switch_to(ModeId::garden);
    mode().apply(command, context_);
  }
}

void App::apply_from_host(const HostCommand& command) {
  if (command.name == "board") {
    paste(command.text);
  } else if (command.name == "hint") {
    mode().apply(AskHint{}, context_);
  } else if (command.name == "reset") {
    open(opened_fragment_.value_or(""));
  } else {
    report_error("The commands are board, hint and reset.");
  }
}

void App::switch_to(ModeId mode) {
  this->mode().leave(context_);
  mode_id_ = mode;
  context_.sheet.clear();
  this->mode().enter(context_);
}

void App::open(const std::string& fragment) {
  // The first Open keeps what was said about the saves that were restored just before it.
  if (opened_fragment_) context_.notice.clear();
  opened_fragment_ = fragment;

  const Result<formats::Link> link = read_page_link(fragment);
  mode().leave(context_);
  context_.sheet.clear();
  mode_id_ = link ? *mode_in(*link) : ModeId::garden;
  std::optional<Error> error = mode().open(link ? *link : formats::Link(), context_);
  if (!link) error = link.error();
  mode().enter(context_);
  address_ = fragment;
  keep_address_ = true;
  if (error) report_error(cat("This link is broken. ", error->message));
}

void App::paste(const std::string& text) {
  const Result<formats::BoardText> board = formats::read_board(text);
  if (!board) return report_error(cat("That is not a board. ", board.error().message));
  context_.sheet.clear();
  if (!mode().take_board(board->placement, context_)) {
    switch_to(ModeId::garden);
    mode().apply(OpenInGarden{board->placement}, context_);
  }
  if (!board->note.empty()) context_.tell(cat(mode().view(context_).status, ' ', board->note));
}

void App::report_error(const std::string& message) {
  context_.tell(message);
  if (context_.environment.embed) {
    context_.emit({"notify", {"error", cat("{\"message\":", formats::json_quoted(message), '}')}});
  }
}

void App::notify_host(std::string_view event) {
  const std::optional<Placement> board = mode().placement();
  context_.emit({"notify",
                 {std::string(event), cat("{\"n\":", board ? board->n : 0, ",\"board\":",
                                          formats::json_quoted(board ? formats::write_board(*board) : ""),
                                          ",\"solved\":", view().solved ? "true" : "false", '}')}});
}

std::string App::fragment_of(const formats::Link& link) const {
  std::string keys = link.write();
  if (mode_id_ == ModeId::garden) return keys;
  return cat("mode=", mode_names[static_cast<std::size_t>(mode_id_)], keys.empty() ? "" : "&", keys);
}

const View& App::view() const {
  if (view_) return *view_;
  View& view = view_.emplace();
  static_cast<ModeView&>(view) = mode().view(context_);
  view.has_notice = !context_.notice.empty();
  if (view.has_notice) view.status = context_.notice;
  settle_solved_word(view);
  view.mode = mode_id_;
  view.sheet = context_.sheet;
  view.link = fragment_of(mode().link());
  view.environment = context_.environment;
  view.preferences = static_cast<const Preferences&>(context_.preferences);
  view.sharing = sharing_->view(mode(), view.link, context_);
  view.can_undo_import = progress_.can_undo_import();
  view.has_set_aside = progress_.has_set_aside();
  return view;
}

Effects App::take_effects() {
  for (const Stored* record : std::exchange(context_.unsaved_, {})) progress_.save(*record, context_);
  if (opened_fragment_ && !keep_address_ && !context_.environment.embed) {
    std::string address = fragment_of(mode().address());
    if (address != address_) context_.emit({"address", {address}});
    address_ = std::move(address);
  }
  return std::exchange(context_.effects_, {});
}

}  // namespace queens::app
