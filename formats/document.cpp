#include "subpixel/formats/document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
Node Node::of_text(std::string_view text) {
    Node node;
    node.kind_ = Kind::text;
    node.text_ = text;
    return node;
}

Node Node::of_integer(std::int64_t value) {
    Node node = of_text(std::to_string(value));
    node.kind_ = Kind::integer;
    return node;
}

Node Node::of_boolean(bool value) {
    Node node = of_text(on_off.format(value ? 1 : 0));
    node.kind_ = Kind::boolean;
    return node;
}

Node Node::of_value(const Domain& domain, Value value) {
    if (domain.kind == Domain::Kind::flag) return of_boolean(value != 0);
    return domain.kind == Domain::Kind::enumeration ? of_text(domain.format(value)) : of_integer(value);
}

Node Node::of_list(std::vector<Node> items) {
    Node node;
    node.kind_ = Kind::list;
    node.children_ = std::move(items);
    return node;
}

Node Node::load(const Path& path) { return parse(read_text(path), path.string()); }

const Node* Node::find(std::string_view key) const {
    expect(Kind::table, fmt::format("a table, written [{}]", key_));
    if (std::find(asked_.begin(), asked_.end(), key) == asked_.end()) asked_.emplace_back(key);
    const auto found =
        std::find_if(children_.begin(), children_.end(), [&](const Node& entry) { return entry.key_ == key; });
    return found == children_.end() ? nullptr : &*found;
}

const Node& Node::at(std::string_view key, std::string_view example) const {
    if (const Node* entry = find(key)) return *entry;
    for (const Node& entry : children_) {
        if (key.size() > 2 && is_near(entry.key_, key)) entry.fail(unknown_name("key", entry.key_, {&key, 1}));
    }
    fail(fmt::format("{} needs '{}', for example: {}", key_.empty() ? "the file" : "[" + key_ + "]", key, example));
}

void Node::require(std::initializer_list<std::string_view> keys) const {
    for (const std::string_view key : keys) static_cast<void>(at(key, fmt::format("{} = 100", key)));
}

std::span<const Node> Node::entries() const {
    expect(Kind::table, fmt::format("a table, written [{}]", key_));
    asked_.clear();
    for (const Node& entry : children_) asked_.push_back(entry.key_);
    return children_;
}

std::span<const Node> Node::items() const { return kind_ == Kind::list ? std::span(children_) : std::span(this, 1); }

const std::string& Node::text() const {
    expect(Kind::text, "text in quotes");
    return text_;
}

double Node::number() const {
    const auto number = parse_decimal(text_);
    if (!number) fail(fmt::format("{} must be a number", key_));
    return *number;
}

Value Node::value(const Domain& domain) const {
    if (kind_ == Kind::table || kind_ == Kind::list)
        fail(fmt::format("{} must be one value: {}", key_, domain.describe()));
    Value value = 0;
    at_place(place_ + ": " + key_, [&] { value = domain.parse(text_); });
    blame([&] { domain.check(key_, value); });
    return value;
}

Value Node::value_or(std::string_view key, const Domain& domain, Value otherwise) const {
    const Node* entry = find(key);
    return entry != nullptr ? entry->value(domain) : otherwise;
}

Node& Node::set(std::string_view key, Node value) {
    value.key_ = key;
    if (value.place_.empty()) value.place_ = place_;
    for (Node& entry : children_) {
        if (entry.key_ == key) return entry = std::move(value);
    }
    return children_.emplace_back(std::move(value));
}

void Node::erase(std::string_view key) {
    std::erase_if(children_, [&](const Node& entry) { return entry.key_ == key; });
}

void Node::reject_unknown_keys() const {
    for (const Node& child : children_) {
        if (kind_ == Kind::table && std::find(asked_.begin(), asked_.end(), child.key_) == asked_.end()) {
            const std::vector<std::string_view> known(asked_.begin(), asked_.end());
            child.fail(unknown_name(key_.empty() ? "key" : "[" + key_ + "] key", child.key_, known));
        }
        child.reject_unknown_keys();
    }
}

void Node::fail(std::string_view message) const { throw Error(fmt::format("{}: {}", place_, message)); }

void Node::expect(Kind kind, std::string_view description) const {
    if (kind_ != kind) fail(fmt::format("{} must be {}", key_, description));
}
}  // namespace subpixel
