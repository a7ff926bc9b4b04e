// The lab's side of the web page. page/main.js calls `lab_call`, and learns what the lab wants from each turn's report.
#include <imgui.h>

#include <utility>

#include "frame_loop.hpp"
#include "host.hpp"
#include "share.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/jobs/bench.hpp"

namespace subpixel::lab {
namespace {
/// For those who cannot see the canvas.
std::string status_of(Lab& lab) {
    std::string status = lab.notice.text;
    if (!lab.playing()) return status;
    Desk& desk = *lab.desk;
    if (desk.search) status += " " + (desk.searching() ? "Searching." : desk.search->report());
    if (desk.lesson) status += " " + desk.lesson->judge(desk.session).headline;
    return status;
}

class Page {
public:
    Options options;

    void start(const std::string& site) {
        host() = {"/share/examples", [] { return Path("/tmp"); }, site,
                  [this](const std::string& text) { wanted_["copy"] = text; }};
        host().pick = [this](const PickRequest& request) {
            wanted_["pick"] = {{"title", request.title}, {"text", request.text}, {"many", request.many}};
            take_picked_ = request.take;
        };
        host().download = [this](const PackedFile& file) {
            const Path path = Path("/home") / file.name;
            write_file(path, FileKind::other, file.bytes, true);
            wanted_["download"] = path.string();
        };
        loop_.emplace(options);
        ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { host().copy(text); };
    }

    std::string turn() {
        const bool has_events = SDL_PollEvent(nullptr) != 0;
        if (std::exchange(disturbed_, false) || has_events || !loop().resting() ||
            SDL_GetTicks64() >= last_turn_ + FrameLoop::resting_wait_ms) {
            last_turn_ = SDL_GetTicks64();
            loop().turn();
            status_ = status_of(lab());
        }
        Json report = std::exchange(wanted_, {});
        report.update({{"status", status_}, {"unsaved", lab().desk && lab().desk->session.unsaved()}});
        return report.text();
    }

    /// For what comes from the page and not through SDL. A failure is the lab's to show.
    void attempt(const std::function<void(Lab&)>& work) {
        disturbed_ = true;
        lab().attempt([&] { work(lab()); });
    }

    void take_picked(const Path& path) {
        attempt([&](Lab&) { std::exchange(take_picked_, {})(path); });
    }

    FrameLoop& loop() { return *loop_; }  // NOLINT(bugprone-unchecked-optional-access): the page starts it first.
    Lab& lab() { return loop().lab(); }

private:
    std::optional<FrameLoop> loop_;
    Json wanted_;
    std::function<void(const Path&)> take_picked_;
    std::string status_;
    Uint64 last_turn_ = 0;
    bool disturbed_ = false;
};

void paste_into(Lab& lab, const std::string& text) {
    constexpr std::size_t longest_typed = 4096;
    if (ImGui::GetIO().WantTextInput)
        return ImGui::GetIO().AddInputCharactersUTF8(text.substr(0, longest_typed).c_str());
    if (lab.dialog == Dialog::none) lab.paste(text);
}

std::string answer(Page& page, std::string_view verb, const std::string& text) {
    if (verb == "turn") return page.turn();
    if (verb == "bench") return to_json(bench({.paths = {text}})).text();
    if (verb == "embed") page.options.compact = true;
    if (verb == "touch") page.options.touch = true;
    if (verb == "start") page.start(text);
    if (verb == "restore") page.loop().restore_graphics();
    if (verb == "sound") page.lab().speaker.connect();
    if (verb == "picked") page.take_picked(text);
    if (verb == "open") page.attempt([&](Lab& lab) { lab.open(text); });
    if (verb == "follow") page.attempt([&](Lab& lab) { follow_lab_link(lab, text); });
    if (verb == "paste") page.attempt([&](Lab& lab) { paste_into(lab, text); });
    if (verb == "refuse") page.attempt([&](Lab&) { throw Error(text); });
    return {};
}
}  // namespace
}  // namespace subpixel::lab

/// Gives the verb's answer, or else why it failed. That text lasts until the next call.
extern "C" const char* lab_call(const char* verb, const char* text) {
    static subpixel::lab::Page page;
    static std::string result;
    try {
        result = answer(page, verb, text);
    } catch (const std::exception& error) {
        result = error.what();
    }
    return result.c_str();
}
