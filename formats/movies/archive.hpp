#pragma once
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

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
    /// The file as it now is.
    [[nodiscard]] std::string finish() const;

private:
    struct Member {
        std::string path;
        std::uint64_t directory_offset = 0;  ///< Of its entry in the original file.
        std::optional<std::string> written{};
    };

    [[nodiscard]] std::size_t index_of(std::string_view member) const;
    [[noreturn]] void fail(std::string_view reason) const;

    std::string_view bytes_;
    std::string name_;
    std::vector<Member> members_;
};
}  // namespace subpixel::movies
