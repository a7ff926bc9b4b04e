#pragma once
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

struct zip;
struct zip_source;

namespace subpixel::movies {
/// A zip file in memory. As in BizHawk, a member is known by its name without the extension.
class Archive {
public:
    /// `bytes` must outlive it, and are empty for a new archive. `name` is for messages.
    Archive(std::string_view bytes, std::string name);

    /// Nothing if there is no such member. Throws Error if it is damaged or unpacks to more than the limit.
    [[nodiscard]] std::optional<std::string> read(std::string_view member) const;
    /// Replaces the member or adds it.
    void write(std::string_view member, std::string contents);
    /// Removes every member whose path starts with one of these.
    void remove(std::span<const std::string_view> prefixes);
    /// The file as it now is. Nothing more can be done with the archive.
    std::string finish();

private:
    [[nodiscard]] std::optional<std::uint64_t> find(std::string_view member) const;
    [[nodiscard]] std::string_view path_of(std::uint64_t index) const;
    [[noreturn]] void fail(std::string_view reason) const;

    std::string name_;
    std::deque<std::string> written_;  ///< libzip reads these only when it closes.
    std::unique_ptr<zip_source, void (*)(zip_source*)> file_;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
};
}  // namespace subpixel::movies
