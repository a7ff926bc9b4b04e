#include "subpixel/formats/json.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace subpixel {
struct JsonBridge {
    static nlohmann::ordered_json convert(const Json& json) {
        switch (json.kind_) {
            case Json::Kind::null:
                return nullptr;
            case Json::Kind::boolean:
                return json.integer_ != 0;
            case Json::Kind::integer:
                return json.integer_;
            case Json::Kind::decimal:
                return json.decimal_;
            case Json::Kind::text:
                return json.text_;
            case Json::Kind::list: {
                auto list = nlohmann::ordered_json::array();
                for (const Json& item : json.items_) list.push_back(convert(item));
                return list;
            }
            case Json::Kind::object:
                break;
        }
        auto object = nlohmann::ordered_json::object();
        for (std::size_t i = 0; i < json.items_.size(); ++i) object[json.keys_[i]] = convert(json.items_[i]);
        return object;
    }
};

Json::Json() = default;
Json::Json(Kind kind, std::int64_t integer) : kind_(kind), integer_(integer) {}
Json::Json(bool value) : Json(Kind::boolean, value ? 1 : 0) {}
Json::Json(double value) : kind_(Kind::decimal), decimal_(value) {}
Json::Json(std::string_view text) : kind_(Kind::text), text_(text) {}
Json::Json(const std::string& text) : Json(std::string_view(text)) {}
Json::Json(const char* text) : Json(std::string_view(text)) {}

Json::Json(std::initializer_list<Member> members) : kind_(Kind::object) {
    for (const Member& member : members) (*this)[member.key] = member.value;
}

Json::Json(const Json&) = default;
Json::Json(Json&&) noexcept = default;
Json& Json::operator=(const Json&) = default;
Json& Json::operator=(Json&&) noexcept = default;
Json::~Json() = default;

Json Json::array() { return {Kind::list, 0}; }
Json Json::object() { return {Kind::object, 0}; }

Json& Json::operator[](std::string_view key) {
    kind_ = Kind::object;
    const auto found = std::find(keys_.begin(), keys_.end(), key);
    if (found != keys_.end()) return items_[static_cast<std::size_t>(found - keys_.begin())];
    keys_.emplace_back(key);
    return items_.emplace_back();
}

void Json::update(const Json& other) {
    for (std::size_t i = 0; i < other.keys_.size(); ++i) (*this)[other.keys_[i]] = other.items_[i];
}

Json& Json::push_back(Json item) {
    kind_ = Kind::list;
    return items_.emplace_back(std::move(item));
}

std::string Json::text() const {
    return JsonBridge::convert(*this).dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}
}  // namespace subpixel
