// .tmj, .tsj and .tj files as Elements. A stream of events, because a tree would take 16 bytes for each cell.
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <limits>
#include <utility>

#include "budget.hpp"
#include "element.hpp"
#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"

namespace subpixel::tiled {
namespace {
using Json = nlohmann::json;

/// The items of `"tilesets": [...]` are XML's `<tileset>`s.
std::string singular(std::string_view list) {
    if (list == "properties") return "property";
    return std::string(list.substr(0, list.size() - (list.ends_with('s') ? 1 : 0)));
}

void add_properties(Element& owner, Element& values) {
    for (auto& [name, value] : values.attributes) {
        owner.children.push_back({"property", {{"name", std::move(name)}, {"value", std::move(value)}}, {}, {}});
    }
}

/// Until Tiled 1.2, properties were an object by name, and tiles and their properties were two objects by id.
void modernise(Element& element) {
    const auto is_old = [](const Element& child) {
        return child.tag == "properties" || child.tag == "tiles" || child.tag == "tileproperties";
    };
    if (std::none_of(element.children.begin(), element.children.end(), is_old)) return;
    std::map<std::string, Element> tiles;
    for (Element& child : std::exchange(element.children, {})) {
        if (!is_old(child)) {
            element.children.push_back(std::move(child));
        } else if (child.tag == "properties") {
            add_properties(element, child);
        } else {
            for (Element& part : child.children) {
                Element& tile = tiles[part.tag];
                if (child.tag == "tileproperties") add_properties(tile, part);
                if (child.tag == "tiles") tile.attributes = std::move(part.attributes);
                std::move(part.children.begin(), part.children.end(), std::back_inserter(tile.children));
            }
        }
    }
    for (auto& [id, tile] : tiles) {
        tile.tag = "tile";
        tile.attributes.emplace_back("id", id);
        element.children.push_back(std::move(tile));
    }
}

class Builder final : public Json::json_sax_t {
public:
    Element root;
    std::size_t stopped_at = 0;

    bool null() override { return true; }
    bool binary(Json::binary_t& /*bytes*/) override { return true; }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) override { return add(std::to_string(value)); }
    bool number_float(double value, const std::string& /*text*/) override { return add(fmt::format("{}", value)); }
    bool string(std::string& text) override { return add(std::move(text)); }

    bool number_unsigned(std::uint64_t value) override {
        if (!in_cells_ || value > std::numeric_limits<std::uint32_t>::max()) return add(std::to_string(value));
        budget_.spend(sizeof(std::uint32_t));
        open_.back().gids.push_back(static_cast<std::uint32_t>(value));
        return true;
    }

    bool key(std::string& name) override {
        scopes_.back().key = name;
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        std::string tag = scopes_.empty() ? "" : scopes_.back().key;
        if (!scopes_.empty() && scopes_.back().is_list) tag = singular(tag);
        budget_.spend(sizeof(Element) + tag.size());
        open_.emplace_back().tag = std::move(tag);
        return enter({});
    }

    bool end_object() override {
        Element element = std::move(open_.back());
        open_.pop_back();
        modernise(element);
        const std::string_view type = element.text("type");
        if ((open_.empty() || element.tag == "layer") && type != "tilelayer") element.tag = type;
        (open_.empty() ? root : open_.back().children.emplace_back()) = std::move(element);
        return leave();
    }

    bool start_array(std::size_t /*size*/) override {
        if (scopes_.empty()) return false;
        enter({scopes_.back().key, true});
        in_cells_ = scopes_.back().key == "data" && (open_.back().tag == "layer" || open_.back().tag == "chunk");
        return true;
    }

    bool end_array() override { return leave(); }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& /*error*/) override {
        stopped_at = position;
        return false;
    }

private:
    struct Scope {
        std::string key;  ///< An object's latest key, or the key that a list is under.
        bool is_list = false;
    };

    bool enter(Scope scope) {
        // A group takes two levels here, its list and itself, where XML takes one.
        if (open_.size() > limits::nesting || scopes_.size() > 2 * limits::nesting) {
            throw Error("nesting is deeper than the limit of 64");
        }
        budget_.spend(scope.key.size());
        scopes_.push_back(std::move(scope));
        in_cells_ = false;
        return true;
    }

    bool leave() {
        scopes_.pop_back();
        in_cells_ = false;
        return true;
    }

    bool add(std::string value) {
        if (scopes_.empty()) return false;
        budget_.spend(2 * sizeof(std::string) + scopes_.back().key.size());
        const std::string& key = scopes_.back().key;
        if (in_cells_) open_.back().gids.push_back(parse_gid(value));
        // A project's lists of names become attributes that repeat.
        if (!scopes_.back().is_list || key == "folders" || key == "values")
            open_.back().attributes.emplace_back(key, std::move(value));
        return true;
    }

    Budget budget_;
    std::vector<Element> open_;
    std::vector<Scope> scopes_;
    bool in_cells_ = false;
};
}  // namespace

Element parse_json(std::string_view text, const std::string& file) {
    Builder builder;
    bool whole = false;
    at_place(file, [&] { whole = Json::sax_parse(text, &builder); });
    if (whole) return std::move(builder.root);
    throw Error(place_of(file, text, builder.stopped_at) +
                ": the JSON is damaged or cut short; save it again from Tiled");
}
}  // namespace subpixel::tiled
