#include "tools/arguments.hpp"

namespace subpixel::c {
Callbacks::Callbacks(const subpixel_control* control) {
    cancel = &is_cancelled_;
    if (control == nullptr) return;
    const subpixel_control theirs = read_sized(control, "control");
    if (theirs.on_progress != nullptr) {
        on_progress = [this, theirs](const Progress& so_far) {
            if (theirs.on_progress(theirs.user, so_far.text.c_str(), so_far.done.value_or(-1)) != 0) stop();
        };
    }
    if (theirs.on_note != nullptr)
        on_note = [theirs](std::string_view text) { theirs.on_note(theirs.user, std::string(text).c_str()); };
}
}  // namespace subpixel::c
