#include "requests.hpp"

#include "subpixel/core/keys.hpp"

namespace subpixel::c {
namespace {
struct OwnedReport : subpixel_report {
    explicit OwnedReport(Report report) : subpixel_report{}, storage(std::move(report)) {
        yes = storage.yes ? 1 : 0;
        json = storage.json.c_str();
        text = storage.text.c_str();
        data = storage.route.empty() ? static_cast<const void*>(storage.bytes.data()) : storage.route.data();
        count = storage.route.size() + storage.bytes.size();
    }

    Report storage;
};
}  // namespace

Path path_from(const char* utf8, const char* name) {
    const std::string_view text = required(utf8, name);
    return std::u8string(text.begin(), text.end());
}

std::optional<Path> optional_path(const char* utf8) {
    if (utf8 == nullptr) return {};
    return path_from(utf8, "a path");
}

std::optional<std::string> optional_string(const char* text) {
    if (text == nullptr) return {};
    return text;
}

std::vector<std::string> read_texts(const char* const* texts, std::size_t count, const char* name) {
    std::vector<std::string> ours;
    for (const char* text : read_array<const char*>(texts, count, name))
        ours.emplace_back(required(text, ("one of " + std::string(name)).c_str()));
    return ours;
}

std::vector<std::string> words_of(const char* text) { return split_keys(optional_text(text)); }

Overrides overrides_of(const char* settings, const char* disassembly) {
    return {.settings = words_of(settings), .disassembly = optional_path(disassembly)};
}

std::optional<std::int64_t> optional_count(std::int64_t value, std::int64_t most, const char* name) {
    range(0, most).check(name, value);
    return value != 0 ? std::optional(value) : std::nullopt;
}

Scenario scenario_of(const subpixel_game* game) {
    Scenario scenario = required(game, "game")->scenario ? *game->scenario : Scenario();
    scenario.engine = game->engine;
    scenario.adapter = nullptr;  // Loading it again would lose what has been set since.
    return scenario;
}

Callbacks::Callbacks(const subpixel_control* control) {
    if (control == nullptr) return;
    const subpixel_control theirs = read_sized(control, "control");
    cancel = &is_cancelled_;
    if (theirs.on_progress != nullptr) {
        on_progress = [this, theirs](const Progress& so_far) {
            if (theirs.on_progress(theirs.user, so_far.text.c_str(), so_far.done.value_or(-1)) != 0)
                is_cancelled_ = true;
        };
    }
    if (theirs.on_note != nullptr)
        on_note = [theirs](std::string_view text) { theirs.on_note(theirs.user, std::string(text).c_str()); };
}

subpixel_status run_job(const subpixel_control* control, subpixel_report** report,
                        const std::function<Report(const Control&)>& job) noexcept {
    return guard([&] {
        write(report, nullptr, "report");
        const Callbacks callbacks(control);
        write_if_wanted(report, std::make_unique<OwnedReport>(job(callbacks)).release());
    });
}
}  // namespace subpixel::c

void subpixel_report_destroy(subpixel_report* report) { delete static_cast<subpixel::c::OwnedReport*>(report); }
