#pragma once
#include "sources.hpp"

namespace subpixel::tiled {
/// The classes and enumerations of a map's project. Tiled shows what they give, but saves none of it in the map.
class Project {
public:
    /// The project is the nearest one, in the map's folder or above, that has the map. It is read when first needed.
    Project(Path map, Sources& sources) : map_(std::move(map)), sources_(&sources) {}

    /// The default members of a class; none if it is unknown.
    Properties defaults_of(std::string_view type);
    /// An element's own properties, laid over `inherited`.
    Properties properties_of(const Element& element, Properties inherited);

private:
    void open();
    void read(const Path& file);
    /// The value of a property or a member, with a name in place of an enumeration's number.
    [[nodiscard]] std::string value_of(const Element& property, std::string_view enumeration) const;

    Path map_;
    Sources* sources_;
    bool is_open_ = false;
    std::map<std::string, Properties, std::less<>> classes_;
    std::map<std::string, std::vector<std::string_view>, std::less<>> enumerations_;  ///< Those stored as numbers.
};
}  // namespace subpixel::tiled
