#pragma once
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "subpixel/core/domain.hpp"
#include "subpixel/formats/files.hpp"

namespace subpixel {
/// One value of a TOML file. It knows its place, so that every error can name it, and which of its keys were asked
/// for, so that a mistyped one is never ignored. Keys match in any letter case.
class Node {
public:
    enum class Kind : std::uint8_t { table, list, text, integer, decimal, boolean };

    /// An empty table.
    Node() = default;
    static Node of_text(std::string_view text);
    static Node of_integer(std::int64_t value);
    static Node of_boolean(bool value);
    /// A rule or field value, spelt as its domain spells it.
    static Node of_value(const Domain& domain, Value value);
    static Node of_list(std::vector<Node> items);

    static Node load(const Path& path);
    /// `name` is for messages.
    static Node parse(std::string_view toml, const std::string& name);
    [[nodiscard]] std::string to_toml() const;

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] const std::string& key() const { return key_; }

    /// A table's entry, or null.
    [[nodiscard]] const Node* find(std::string_view key) const;
    /// The same, but it must be there; `example` shows what to write.
    [[nodiscard]] const Node& at(std::string_view key, std::string_view example) const;
    /// Throws Error unless the table has all these keys, whose values are numbers.
    void require(std::initializer_list<std::string_view> keys) const;
    /// All of a table's entries, in the file's order.
    [[nodiscard]] std::span<const Node> entries() const;
    /// A list's items. Any other value counts as a list of one.
    [[nodiscard]] std::span<const Node> items() const;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] double number() const;
    /// A number, truth value or string, read as `Domain::parse` does and checked against the range.
    [[nodiscard]] Value value(const Domain& domain) const;
    [[nodiscard]] Value value_or(std::string_view key, const Domain& domain, Value otherwise) const;

    /// Adds or replaces a table's entry.
    Node& set(std::string_view key, Node value);
    void erase(std::string_view key);

    /// Throws Error for the first key, at any depth, that nothing asked for.
    void reject_unknown_keys() const;
    [[noreturn]] void fail(std::string_view message) const;
    /// Runs `work`, and gives this node's place to any Error that it throws.
    void blame(const std::function<void()>& work) const { at_place(place_, work); }

private:
    friend struct TomlBridge;
    void expect(Kind kind, std::string_view description) const;

    Kind kind_ = Kind::table;
    std::string key_;
    std::string place_;
    std::string text_;  ///< Any single value, as text.
    std::vector<Node> children_;
    mutable std::vector<std::string> asked_;
};
}  // namespace subpixel
