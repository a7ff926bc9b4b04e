#pragma once
#include <functional>
#include <string>

#include "subpixel/formats/parcel.hpp"

namespace subpixel::lab {
/// What the user is asked to choose.
struct PickRequest {
    std::string title;
    std::string text;
    bool many;  ///< Several files or a folder will do.
    std::function<void(const Path&)> take;
};

/// What the lab needs of the desktop or the browser around it.
struct Host {
    Path examples;
    /// Where links and zips are unpacked. It is a function so that no folder is made until one is needed.
    std::function<Path()> store;
    /// The address that a link begins with. It may be empty.
    std::string site;
    std::function<void(const std::string& text)> copy;

    // A browser has these in place of the lab's dialogs for files.
    std::function<void(const PickRequest&)> pick{};
    std::function<void(const PackedFile&)> download{};
    /// A browser gives its clipboard only some time later, and the host then hands that to `Lab::paste`.
    std::function<void()> ask_for_paste{};
};

/// It is the desktop's until another is assigned.
Host& host();
}  // namespace subpixel::lab
