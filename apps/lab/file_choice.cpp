#include "file_choice.hpp"

#include <algorithm>

namespace subpixel::lab {
namespace fs = std::filesystem;

void FileChoice::enter(const Path& other) {
    std::error_code unreadable;  // Such a folder looks empty.
    folder = fs::absolute(other, unreadable).lexically_normal();
    listing.clear();
    for (fs::directory_iterator entry(folder, unreadable); entry != fs::end(entry); entry.increment(unreadable)) {
        const std::string found = entry->path().filename().string();
        if (!found.starts_with('.')) listing.push_back(entry->is_directory(unreadable) ? found + "/" : found);
    }
    std::sort(listing.begin(), listing.end(), [](const std::string& a, const std::string& b) {
        return a.ends_with('/') != b.ends_with('/') ? a.ends_with('/') : a < b;
    });
    listing.insert(listing.begin(), "../");
}
}  // namespace subpixel::lab
