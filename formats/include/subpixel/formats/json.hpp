#pragma once
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace subpixel {
/// A job's report on its way out: `Json{{"frames", 52}, {"keys", keys}, {"lost", std::optional<int>()}}`.
///
/// Braces always make an object, whose keys keep their order. A container makes a list, and an empty optional is null.
class Json {
public:
    struct Member;

    Json();
    Json(bool value);
    Json(double value);
    Json(std::string_view text);
    Json(const std::string& text);
    Json(const char* text);
    template <class Integer>
        requires std::is_integral_v<Integer> || std::is_enum_v<Integer>
    Json(Integer value) : Json(Kind::integer, static_cast<std::int64_t>(value)) {}
    template <class Item>
    Json(const std::optional<Item>& value) : Json(value ? Json(*value) : Json()) {}
    template <class List>
        requires(!std::convertible_to<List, std::string_view> && std::convertible_to<decltype(*List().begin()), Json>)
    Json(const List& list) : Json(array()) {
        for (const auto& item : list) push_back(item);
    }
    Json(std::initializer_list<Member> members);

    // Out of line, so that no report compiles them again.
    Json(const Json&);
    Json(Json&&) noexcept;
    Json& operator=(const Json&);
    Json& operator=(Json&&) noexcept;
    ~Json();

    static Json array();
    static Json object();

    /// An object's member, which is added if need be. Null becomes an object.
    Json& operator[](std::string_view key);
    /// Sets each member of `other` in this object.
    void update(const Json& other);
    /// Adds to a list, and returns the new item. Null becomes a list.
    Json& push_back(Json item);

    /// One line. Bytes that are not UTF-8 are replaced.
    [[nodiscard]] std::string text() const;

private:
    friend struct JsonBridge;
    enum class Kind : std::uint8_t { null, boolean, integer, decimal, text, list, object };
    Json(Kind kind, std::int64_t integer);

    Kind kind_ = Kind::null;
    std::int64_t integer_ = 0;
    double decimal_ = 0;
    std::string text_;
    std::vector<std::string> keys_;  ///< Of an object: one for each item.
    std::vector<Json> items_;
};

struct Json::Member {
    std::string_view key;
    Json value;
};
}  // namespace subpixel
