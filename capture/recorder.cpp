#include "recorder.hpp"

#include <algorithm>
#include <utility>

namespace subpixel::emulation {
Recorder::Recorder(const RealGame& real, Extent extent)
    : map_(real.map), game_(real.game), extent_(std::move(extent)), before_(real.cells) {}

bool Recorder::watch(const Playback& playback) {
    const Ram& now = playback.ram();
    const std::size_t row = playback.next_row() - 1;
    if (recording_.start && !is_in_play(now)) {
        recording_.ended_at = row;
        return false;
    }
    if (recording_.has_results) return true;
    recording_.end_row = row + 1;
    if (!recording_.start && !is_in_play(now)) recording_.opening.reset();
    if (std::optional<Step> step = step_beginning_on(row, now)) {
        step->lag = static_cast<std::uint32_t>(step->row - std::min(due_, step->row));
        due_ = step->row + game_.frames_per_step;
        if (under_way_) {
            record_step();
            recording_.has_results =
                recording_.act != nullptr && extent_.stops_at_results && recording_.act->over(before_);
        } else {
            follow_lead_in(*step);
            step->lag = 0;
            if (extent_.begins(before_, step->row)) begin_trace();
        }
        if (recording_.has_results || recording_.inputs.size() == extent_.max_frames) {
            recording_.end_row = step->row;
            return recording_.has_results;  // To find where the act is left.
        }
        if (recording_.start) under_way_ = step;
    }
    before_ = now;
    return true;
}

Recording Recorder::finish() {
    if (under_way_ && !map_.busy(before_)) record_step();
    return std::move(recording_);
}

bool Recorder::is_in_play(const Ram& ram) const {
    return map_.playing(ram) || (recording_.act != nullptr && recording_.act->dying(ram));
}

std::optional<Recorder::Step> Recorder::step_beginning_on(std::size_t row, const Ram& now) const {
    if (!is_in_play(before_) || !is_in_play(now) || now["clock"] == before_["clock"]) return {};
    if (map_.stepping != nullptr && !map_.stepping(now)) return {};
    if (!map_.pad.read_late) return Step{row, map_.pad.decode(now["pad"]) & game_.buttons};

    const auto rows_read = static_cast<std::size_t>(game_.frames_per_step);
    if (row < rows_read) return {};
    // As in a movie that is read without an emulator, a tap that is already over counts only if something is held.
    const Pad held = map_.pad.decode(before_["pad"]);
    const Pad tapped = held.empty() ? Pad{} : map_.pad.decode(before_["pad_pressed"]).without(button::directions);
    return Step{row - rows_read, (held | tapped) & game_.buttons};
}

void Recorder::follow_lead_in(Step step) {
    if (map_.act != nullptr && map_.act->fresh(before_)) {
        recording_.opening = before_;
        recording_.played.clear();
        step.lag = 0;
    }
    if (recording_.opening) recording_.played.emplace_back(step.pad, Pad{}, step.lag);
}

void Recorder::begin_trace() {
    recording_.start = before_;
    if (std::vector<Input>& played = recording_.played; recording_.opening) {
        // The last is frame 1. That has no lag of its own, so the count of video frames must be right before it.
        const std::uint32_t lag = played.back().lag;
        played.pop_back();
        if (!played.empty()) played.back().lag += lag;
    }
    const auto add = [&](std::span<const RamValue> columns) {
        for (const RamValue& column : columns) {
            if (column.applies_to(before_)) recording_.columns.push_back(column);
        }
    };
    add(map_.columns);
    if (!extent_.whole_acts || map_.act == nullptr || !map_.act->modelled(before_)) return;
    recording_.act = map_.act;
    add(map_.act->columns);
}

void Recorder::record_step() {
    const Step step = *std::exchange(under_way_, std::nullopt);
    recording_.inputs.emplace_back(step.pad, Pad{}, recording_.act != nullptr ? step.lag : 0);
    for (const RamValue& column : recording_.columns) recording_.values.push_back(column.read(before_));

    std::vector<Stretch>& stretches = recording_.stretches;
    if (stretches.empty() || step.lag > 0) stretches.push_back({recording_.inputs.size(), step.row, 0});
    ++stretches.back().frames;
    if (recording_.drifting_key.empty()) watch_world();
}

void Recorder::watch_world() {
    const auto reading = [](const RamValue& key, const Ram& ram) {
        return key.applies_to(ram) ? key.read(ram) : absent;
    };
    for (const RamValue& key : map_.world) {
        if (reading(key, before_) == reading(key, *recording_.start)) continue;
        recording_.drifting_key = key.name;
        recording_.drifting_frame = recording_.inputs.size();
        return;
    }
}

Recording record_movie(const RealGame& real, const Movie& movie, Recorder::Extent extent) {
    Playback playback(real, movie);
    playback.note_timing();
    Recorder recorder(real, std::move(extent));
    while (playback.next_row() < movie.rows.size()) {
        playback.advance();
        if (!recorder.watch(playback)) break;
    }
    return recorder.finish();
}
}  // namespace subpixel::emulation
