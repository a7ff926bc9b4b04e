#include "capture_recorder.hpp"

#include <utility>

namespace subpixel {
Recorder::Recorder(const Capture& job, std::span<const RamCell> cells)
    : job_(job), map_(*job.adapter->ram), game_(*job.adapter->game), before_(cells), now_(cells) {}

bool Recorder::watch(const Emulator& emulator, std::size_t row) {
    now_.read(emulator);
    if (under_way_ && !map_.playing(now_)) {
        recording_.ended_at = row;
        return false;
    }
    if (const std::optional<Step> step = step_beginning_on(row)) {
        if (under_way_) {
            record_step();
        } else if (job_.from ? step->row >= *job_.from : map_.in_control(before_)) {
            begin_trace();
        }
        if (recording_.inputs.size() == job_.max_frames) return false;
        if (recording_.start) under_way_ = step;
    }
    std::swap(before_, now_);
    return true;
}

Recording Recorder::finish() {
    if (under_way_ && !map_.busy(before_)) record_step();
    return std::move(recording_);
}

std::optional<Recorder::Step> Recorder::step_beginning_on(std::size_t row) const {
    if (!map_.playing(before_) || !map_.playing(now_) || now_["clock"] == before_["clock"]) return {};
    if (map_.stepping != nullptr && !map_.stepping(now_)) return {};
    if (!map_.pad.read_late) return Step{row, map_.pad.decode(now_["pad"]) & game_.buttons};

    const auto rows_read = static_cast<std::size_t>(game_.frames_per_step);
    if (row < rows_read) return {};
    // As in a movie that is read without an emulator, a tap that is already over counts only if something is held.
    const Pad held = map_.pad.decode(before_["pad"]);
    const Pad tapped = held.empty() ? Pad{} : map_.pad.decode(before_["pad_pressed"]).without(button::directions);
    return Step{row - rows_read, (held | tapped) & game_.buttons};
}

void Recorder::begin_trace() {
    recording_.start = before_;
    for (const RamValue& column : map_.columns) {
        if (column.applies_to(before_)) recording_.columns.push_back(column);
    }
}

void Recorder::record_step() {
    const Step step = *std::exchange(under_way_, std::nullopt);
    recording_.inputs.emplace_back(step.pad);
    for (const RamValue& column : recording_.columns) recording_.values.push_back(column.read(before_));

    std::vector<Stretch>& stretches = recording_.stretches;
    if (stretches.empty() || stretches.back().row + stretches.back().frames * game_.frames_per_step != step.row) {
        stretches.push_back({recording_.inputs.size(), step.row, 0});
    }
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
}  // namespace subpixel
