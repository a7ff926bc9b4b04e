#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel {
struct Marker {
    std::size_t frame = 0;
    std::string name{};  ///< It may be empty.

    friend bool operator==(const Marker&, const Marker&) = default;
};

/// The frames that a user has marked, in order. A marker keeps its frame number however the input is edited.
class Markers {
public:
    static constexpr std::size_t most = 200;

    /// Those that `as_comments` put in a scenario's text. Any other line is passed over.
    static Markers from_comments(std::string_view toml);
    /// Comments, since they mean nothing to any other reader of the scenario.
    [[nodiscard]] std::string as_comments() const;

    [[nodiscard]] std::span<const Marker> all() const { return markers_; }
    /// Null if there is none.
    [[nodiscard]] const Marker* at(std::size_t frame) const;
    [[nodiscard]] std::optional<std::size_t> before(std::size_t frame) const;
    [[nodiscard]] std::optional<std::size_t> after(std::size_t frame) const;

    /// Adds one, or renames the one that is there. Throws Error if there would be too many.
    void set(std::size_t frame, std::string name);
    void remove(std::size_t frame);

    friend bool operator==(const Markers&, const Markers&) = default;

private:
    std::vector<Marker> markers_;
};
}  // namespace subpixel
