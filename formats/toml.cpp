// The only file that sees toml++, which is slow to compile.
#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "subpixel/core/error.hpp"
#include "subpixel/core/limits.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/formats/document.hpp"

namespace subpixel {
struct TomlBridge {
    static Node read(const toml::node& source, const std::string& key, const std::string& file, int depth) {
        Node node = read_single(source);
        node.key_ = key;
        node.place_ = depth == 0 ? file : fmt::format("{}:{}", file, source.source().begin.line);
        if (depth > limits::nesting) node.fail("nesting is deeper than the limit of 64");
        if (const toml::array* list = source.as_array()) {
            node.kind_ = Node::Kind::list;
            for (const toml::node& item : *list) node.children_.push_back(read(item, key, file, depth + 1));
        } else if (const toml::table* table = source.as_table()) {
            read_entries(*table, node, file, depth);
        } else if (node.kind_ == Node::Kind::table) {
            node.fail(fmt::format("{} is a date or a time; put it in quotes if it is text", key));
        }
        return node;
    }

    static Node read_single(const toml::node& source) {
        if (const auto* text = source.as_string()) return Node::of_text(text->get());
        if (const auto* integer = source.as_integer()) return Node::of_integer(integer->get());
        if (const auto* boolean = source.as_boolean()) return Node::of_boolean(boolean->get());
        Node node;
        if (const auto* decimal = source.as_floating_point()) {
            node.kind_ = Node::Kind::decimal;
            node.text_ = fmt::format("{}", decimal->get());
        }
        return node;
    }

    static void read_entries(const toml::table& table, Node& node, const std::string& file, int depth) {
        std::vector<std::pair<const toml::key*, const toml::node*>> entries;
        for (const auto& [key, value] : table) entries.emplace_back(&key, &value);
        std::sort(entries.begin(), entries.end(),
                  [](const auto& a, const auto& b) { return a.second->source().begin < b.second->source().begin; });
        std::set<std::string> seen;
        for (const auto& [key, value] : entries) {
            const Node& entry = node.children_.emplace_back(read(*value, plain_name(key->str()), file, depth + 1));
            if (!seen.insert(entry.key_).second) entry.fail(in_quotes(entry.key_) + " is given twice; keep one");
        }
    }

    static std::string write_value(const Node& node) {
        if (node.kind_ == Node::Kind::text) {
            std::ostringstream text;
            text << toml::toml_formatter(toml::value(node.text_), toml::format_flags::allow_unicode_strings);
            return text.str();
        }
        if (node.kind_ != Node::Kind::list) return node.text_;
        const bool tall = !node.children_.empty() && node.children_.front().text_.size() > 8;
        std::string items;
        for (const Node& item : node.children_) {
            items += tall ? "\n  " + write_value(item) + "," : (items.empty() ? "" : ", ") + write_value(item);
        }
        return "[" + items + (tall ? "\n]" : "]");
    }

    /// toml++ would sort the keys; people expect `game` first and `x` before `y`.
    static void write_table(const Node& table, const std::string& prefix, std::string& out) {
        const auto is_section = [](const Node& node) {
            return !node.items().empty() && node.items()[0].kind_ == Node::Kind::table;
        };
        for (const Node& entry : table.children_) {
            if (!is_section(entry)) out += fmt::format("{} = {}\n", entry.key_, write_value(entry));
        }
        for (const Node& entry : table.children_) {
            if (!is_section(entry)) continue;
            const std::string name = prefix + entry.key_;
            for (const Node& section : entry.items()) {
                out += entry.kind_ == Node::Kind::list ? "\n[[" + name + "]]\n" : "\n[" + name + "]\n";
                write_table(section, name + ".", out);
            }
        }
    }
};

namespace {
/// toml++ limits nested values but not dotted keys, and a long enough one overflows its stack.
void check_dotted_keys(std::string_view toml, const std::string& name) {
    int line = 1;
    int dots = 0;
    char previous = 0;
    bool in_key = true;
    for (const char c : toml) {
        if (c == '\n') ++line;
        if (c == '\n' || c == '{' || c == ',') dots = 0, in_key = true;
        if (c == '=') in_key = false;
        if (in_key && c == '.' && previous != '.' && ++dots > 16 * limits::nesting) {
            throw Error(fmt::format("{}:{}: nesting is deeper than the limit of 64", name, line));
        }
        previous = c;
    }
}
}  // namespace

Node Node::parse(std::string_view toml, const std::string& name) {
    check_dotted_keys(toml, name);
    try {
        return TomlBridge::read(toml::parse(toml), "", name, 0);
    } catch (const toml::parse_error& error) {
        throw Error(fmt::format("{}:{}: this is not valid TOML, whose lines are like x = 100 or game = \"NAME\". {}",
                                name, error.source().begin.line, error.description()));
    }
}

std::string Node::to_toml() const {
    std::string out;
    TomlBridge::write_table(*this, "", out);
    return out;
}
}  // namespace subpixel
