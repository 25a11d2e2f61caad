#include "app/progress.hpp"

#include <algorithm>

#include "queens/fingerprint.hpp"
#include "queens/match.hpp"
#include "queens/words.hpp"

namespace queens::app {
namespace {

constexpr std::string_view set_aside_prefix = "set-aside-";
constexpr const char* before_import_key = "before-import";

std::string record_text(const Stored& record) {
  formats::RecordWriter out(record.key());
  record.write(out);
  return out.text();
}

}  // namespace

void Progress::apply(const ProgressCommand& command, Context& context) {
  match(
      command, [&](PickProgressFile) { context.emit(PickFile{}); },
      [&](const Import& file) {
        if (import(file.text, context))
          context.tell(
              say("Your progress is loaded. \"Undo the import\", under More, brings back what was here."));
      },
      [&](UndoImport) {
        if (can_undo_import() && import(std::string(before_import_), context))
          context.tell(say("Everything is as it was before the last import."));
      },
      [&](ExportProgress) {
        context.emit(Download{"queens-garden-progress.txt", "text/plain", exported()});
      },
      [&](ExportSetAside) {
        for (const SetAside& kept : set_aside_) {
          context.emit(Download{cat("queens-garden-", kept.key, ".txt"), "text/plain", kept.text});
        }
      });
}

void Progress::save(const Stored& record, Context& context) const {
  // If a bad save could not be copied aside, the original is the only copy: leave it be.
  const auto is_only_copy = [&](const SetAside& kept) { return kept.origin == &record && kept.copy_failed; };
  if (std::any_of(set_aside_.begin(), set_aside_.end(), is_only_copy)) return;
  context.emit(Store{std::string(record.key()), record_text(record)});
}

std::string Progress::exported() const {
  std::string text;
  for (const Stored* record : records_) text += record_text(*record);
  return text;
}

Stored* Progress::find(std::string_view key) const {
  const auto found =
      std::find_if(records_.begin(), records_.end(), [&](const Stored* each) { return each->key() == key; });
  return found == records_.end() ? nullptr : *found;
}

void Progress::restore(const Restore& saved, Context& context) {
  if (saved.key == before_import_key) before_import_ = saved.text;
  if (saved.text.empty()) return;
  if (saved.key.starts_with(set_aside_prefix)) {
    const auto same = [&](const SetAside& kept) { return kept.key == saved.key; };
    if (std::none_of(set_aside_.begin(), set_aside_.end(), same))
      set_aside_.push_back({saved.key, saved.text});
  }
  Stored* target = find(saved.key);
  if (target == nullptr) return;

  const Result<formats::Record> record = formats::read_record(saved.text);
  if (!record) return set_aside(*target, saved.text, record.error(), context);
  if (record->kind != saved.key)
    return set_aside(*target, saved.text, {say("It is of the wrong kind.")}, context);
  if (const std::optional<Error> error = target->read(*record))
    set_aside(*target, saved.text, *error, context);
}

void Progress::set_aside(const Stored& origin, const std::string& text, const Error& why, Context& context) {
  // Naming a copy by its content means that meeting the same damage twice keeps one copy.
  const std::string key = cat(set_aside_prefix, origin.key(), '-', fingerprint(text));
  std::erase_if(set_aside_, [&](const SetAside& kept) { return kept.key == key; });
  set_aside_.push_back({key, text, &origin});
  context.emit(Store{key, text});
  context.tell(sentences({say("A save could not be opened, so it is set aside untouched."), why.message}));
}

void Progress::store_failed(const std::string& key, Context& context) {
  for (SetAside& kept : set_aside_) kept.copy_failed = kept.copy_failed || kept.key == key;
  if (warned_of_storage_) return;
  warned_of_storage_ = true;
  context.tell(
      say("This browser cannot save just now. You can still play, and export your progress under More."));
}

std::optional<Error> Progress::take_all(std::string_view text) {
  const Result<std::vector<formats::Record>> records = formats::read_records(text);
  if (!records) return records.error();
  for (const formats::Record& record : *records) {
    Stored* target = find(record.kind);
    if (target == nullptr) return Error{say("It has a part that this version does not know.")};
    if (std::optional<Error> error = target->read(record)) return error;
  }
  return std::nullopt;
}

bool Progress::import(std::string_view text, Context& context) {
  std::string before = exported();
  if (const std::optional<Error> error = take_all(text)) {
    take_all(before);  // The records ahead of the bad one were already taken.
    context.tell(sentences({say("That file was not loaded, and nothing has changed."), error->message}));
    return false;
  }
  before_import_ = std::move(before);
  if (context.environment.can.remember) context.emit(Store{before_import_key, before_import_});
  for (const Stored* record : records_) context.changed(*record);
  context.sheet = SheetId::none;
  return true;
}

}  // namespace queens::app
