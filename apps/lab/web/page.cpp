// The lab's side of the web page. page/main.js calls `lab_call`, and learns what the lab wants from each turn's report.
#include <imgui.h>
#include <imgui_internal.h>

#include <utility>

#include "frame_loop.hpp"
#include "host.hpp"
#include "share.hpp"
#include "subpixel/formats/json.hpp"
#include "subpixel/formats/outputs.hpp"
#include "subpixel/jobs/bench.hpp"

namespace subpixel::lab {
namespace {
/// Each choice of files, link and zip has a folder in this one. page/files.js names it too.
constexpr std::string_view store = "/in-this-page/";

constexpr std::size_t longest_typed = 4096;

/// Those folders mean nothing to the user, so a message names a file from inside its own.
void hide_store(std::string& text) {
    for (std::size_t at = 0; (at = text.find(store, at)) != std::string::npos;) {
        const std::size_t end = text.find_first_of("/ ", at + store.size());
        text.erase(at, end != std::string::npos && text[end] == '/' ? end + 1 - at : store.size());
    }
}

/// For those who cannot see the canvas.
std::string status_of(Lab& lab) {
    std::string status = lab.notice.text;
    if (!lab.playing()) return status;
    Desk& desk = *lab.desk;
    if (desk.search) status += " " + (desk.searching() ? "Searching." : desk.search->report());
    if (desk.lesson) status += " " + desk.lesson->judge(desk.session).headline;
    if (!desk.coached()) return status;
    for (const Remark& remark : desk.coach().hint()) status += " " + remark.text;
    return status;
}

class Page {
public:
    Options options;

    void start(const std::string& site) {
        create_directory(Path(store));
        host() = {"/share/examples", [] { return Path(store); }, site,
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
        host().ask_for_paste = [this] { wanted_["paste"] = true; };
        loop_.emplace(options);
        ImGui::GetIO().SetClipboardTextFn = [](void*, const char* text) { host().copy(text); };
    }

    Json turn() {
        const bool has_events = SDL_PollEvent(nullptr) != 0;
        if (!has_events && !to_type_.empty()) type_pasted_text();
        if (std::exchange(disturbed_, false) || has_events || !loop().resting() ||
            SDL_GetTicks64() >= last_turn_ + FrameLoop::resting_wait_ms) {
            last_turn_ = SDL_GetTicks64();
            loop().turn();
            hide_store(lab().notice.text);
            status_ = status_of(lab());
            offer_keyboard();
            if (const std::string link = link_that_reopens(lab()); link != link_) wanted_["link"] = link_ = link;
        }
        Json report = std::exchange(wanted_, {});
        report.update({{"status", status_}, {"unsaved", lab().desk && lab().desk->session.unsaved()}});
        return report;
    }

    /// For what comes from the page and not through SDL. A failure is the lab's to show.
    void attempt(const std::function<void(Lab&)>& work) {
        disturbed_ = true;
        lab().attempt([&] { work(lab()); });
        hide_store(lab().notice.text);
    }

    void take_picked(const Path& path) {
        attempt([&](Lab&) { std::exchange(take_picked_, {})(path); });
    }

    void paste(const std::string& text) {
        if (ImGui::GetIO().WantTextInput) {
            to_type_ = text.substr(0, longest_typed);
        } else if (lab().dialog == Dialog::none) {
            attempt([&](Lab& lab) { lab.paste(text); });
        }
    }

    /// For the box that `offer_keyboard` asked about.
    void fill_box(const std::string& text) {
        ImGui::GetCurrentContext()->InputTextState.ClearText();
        ImGui::GetIO().AddInputCharactersUTF8(text.substr(0, longest_typed).c_str());
    }

    FrameLoop& loop() { return *loop_; }  // NOLINT(bugprone-unchecked-optional-access): the page starts it first.
    Lab& lab() { return loop().lab(); }

private:
    /// A phone shows its keyboard only for a text box of the page's own.
    void offer_keyboard() {
        const ImGuiContext& gui = *ImGui::GetCurrentContext();
        const bool in_box = gui.IO.WantTextInput && gui.ActiveId == gui.InputTextState.ID && !gui.IO.MouseDown[0];
        if (in_box && !was_in_box_ && pointer_is_finger() && lab().dialog == Dialog::none)
            wanted_["type"] = gui.InputTextState.InitialTextA.Data;
        was_in_box_ = in_box;
    }

    void type_pasted_text() {
        ImGuiIO& io = ImGui::GetIO();
        io.KeyCtrl = false;  // It is still down from Ctrl+V, and ImGui would drop the letters.
        io.AddInputCharactersUTF8(std::exchange(to_type_, {}).c_str());
        disturbed_ = true;
    }

    std::optional<FrameLoop> loop_;
    Json wanted_;
    std::function<void(const Path&)> take_picked_;
    std::string to_type_;
    std::string status_;
    std::string link_;
    Uint64 last_turn_ = 0;
    bool disturbed_ = false;
    bool was_in_box_ = false;
};

/// The address has changed: the user has typed one, or gone back or forward.
void follow_address(Lab& lab, const std::string& link) {
    if (!link.empty()) return follow_lab_link(lab, link);
    if (!lab.playing()) return;
    lab.close_dialog();
    lab.show_start_screen();
}

Json answer(Page& page, std::string_view verb, const std::string& text) {
    if (verb == "turn") return page.turn();
    if (verb == "bench") return to_json(bench({.paths = {text}}));
    if (verb == "embed") page.options.compact = true;
    if (verb == "touch") page.options.touch = true;
    if (verb == "start") page.start(text);
    if (verb == "restore") page.loop().restore_graphics();
    if (verb == "sound") page.lab().speaker.connect();
    if (verb == "picked") page.take_picked(text);
    if (verb == "paste") page.paste(text);
    if (verb == "fill") page.fill_box(text);
    if (verb == "open") page.attempt([&](Lab& lab) { lab.open(text); });
    if (verb == "follow") page.attempt([&](Lab& lab) { follow_address(lab, text); });
    if (verb == "tell") page.attempt([&](Lab& lab) { lab.tell(text); });
    if (verb == "refuse") page.attempt([&](Lab&) { throw Error(text); });
    return {};
}
}  // namespace
}  // namespace subpixel::lab

/// Gives the verb's answer as JSON, or else {"failure": why}. That text lasts until the next call.
extern "C" const char* lab_call(const char* verb, const char* text) {
    static subpixel::lab::Page page;
    static std::string result;
    try {
        result = answer(page, verb, text).text();
    } catch (const std::exception& error) {
        result = subpixel::Json{{"failure", error.what()}}.text();
    }
    return result.c_str();
}
