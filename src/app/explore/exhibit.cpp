#include "app/explore/exhibit.hpp"

#include <algorithm>
#include <utility>

#include "app/board_link.hpp"
#include "formats/record.hpp"

namespace queens::app {

void Playback::toggle(int& step, int first, int last, const Context& context) {
  playing_ = !playing_;
  step_time_ms_ = context.now_ms;
  if (playing_ && step >= last) step = first;
}

void Playback::advance(int& step, int last, int steps_per_second, Context& context) {
  if (!playing_) return;
  constexpr double frame_ms = 16;
  const double step_ms = 1000.0 / steps_per_second;
  const int due =
      static_cast<int>(std::clamp<double>((context.now_ms - step_time_ms_) / step_ms, 0, last - step));
  step += due;
  step_time_ms_ += due * step_ms;
  playing_ = step < last;
  if (playing_) {
    context.wake_after(static_cast<int>(std::max(frame_ms, step_time_ms_ + step_ms - context.now_ms + 1)));
  }
}

std::string link_text(const Placement& placement) {
  return std::string(link_to(placement).get("board").value_or(""));
}

int KeyReader::number(std::string_view key, int least, int most, int absent) {
  if (text(key).empty()) return absent;
  const Result<int> value = link_.number(key, least, most, absent);
  if (value) return *value;
  fail(value.error());
  return absent;
}

void KeyReader::fail(const Error& reason) {
  if (!error) error = reason;
}

void set_unless(formats::Link& link, std::string_view key, int value, int absent) {
  if (value != absent) link.set(key, value);
}

void SliceJobs::want(std::string_view kind, const TextPart& subject, int slice, Context& context) {
  std::string request = formats::RecordWriter("explore").line(kind, {subject, slice}).text();
  failed_ = failed_ && request == wanted_;
  wanted_ = std::move(request);
  if (job_ != 0 || failed_) return;
  asked_ = wanted_;
  job_ = context.jobs.run_by_id(explore_slot, asked_);
}

const std::string* SliceJobs::reply_in(const Probe& command) {
  const auto* done = command.as<JobDone>();
  const auto* failure = command.as<JobFailed>();
  if ((done == nullptr || done->id != job_) && (failure == nullptr || failure->id != job_)) return nullptr;
  job_ = 0;
  if (asked_ != wanted_) return nullptr;
  failed_ = failure != nullptr;
  return failed_ ? nullptr : &done->reply;
}

}  // namespace queens::app
