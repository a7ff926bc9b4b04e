#include "project.hpp"

#include <algorithm>
#include <utility>

#include "parcels/sealed.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::tiled {
namespace {
std::vector<Path> projects_in(const Path& folder) {
    std::vector<Path> projects;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".tiled-project") projects.push_back(entry->path());
    }
    std::sort(projects.begin(), projects.end());
    return projects;
}

bool has_folder_of(const Path& project, const Path& map) {
    if (project.parent_path() == map.parent_path()) return true;
    size_of_named_file(project);
    const Element root = load_element(project);
    const std::vector<std::string_view> folders = root.list("folders");
    return std::any_of(folders.begin(), folders.end(), [&](std::string_view folder) {
        const Path within = map.lexically_relative(beside(project, folder.empty() ? "." : folder).lexically_normal());
        return !within.empty() && *within.begin() != "..";
    });
}
}  // namespace

void Project::open() {
    if (std::exchange(is_open_, true)) return;
    const Path map = std::filesystem::absolute(map_).lexically_normal();
    for (Path folder = map; folder.has_relative_path() && !is_sealed(folder);) {
        folder = folder.parent_path();
        for (const Path& project : projects_in(folder)) {
            if (has_folder_of(project, map)) return read(project);
        }
    }
}

void Project::read(const Path& file) {
    const auto add_members = [&](const Element& type, std::string_view value_key) {
        for (const Element& member : type.children) {
            // Tiled gives every member a value, and an empty one says nothing.
            if (trim(member.text(value_key)).empty()) continue;
            classes_[std::string(type.text("name"))][plain_name(member.text("name"))] =
                value_key == "value" ? value_of(member, member.text("propertyType"))
                                     : std::string(member.text(value_key));
        }
    };
    const Element& root = sources_->element(file);
    // Before Tiled 1.9, the types of objects were in a file of their own.
    std::error_code ignored;
    if (const std::string_view types = root.text("objectTypesFile");
        types.ends_with(".xml") && exists(beside(file, types), ignored)) {
        for (const Element& type : sources_->element(beside(file, types)).children) add_members(type, "default");
    }
    for (const Element& type : root.children) {
        if (type.text("storageType") == "int" && !type.flag("valuesAsFlags")) {
            enumerations_[std::string(type.text("name"))] = type.list("values");
        }
    }
    for (const Element& type : root.children) {
        if (type.text("type") == "class") add_members(type, "value");
    }
}

std::string Project::value_of(const Element& property, std::string_view enumeration) const {
    const std::string_view value = trim(property.text("value"));
    const auto names = enumerations_.find(enumeration);
    const auto index = names == enumerations_.end() ? std::nullopt : parse_integer(value);
    const bool is_named = index && *index >= 0 && *index < std::ssize(names->second);
    return std::string(is_named ? names->second[static_cast<std::size_t>(*index)] : value);
}

Properties Project::defaults_of(std::string_view type) {
    if (type.empty()) return {};
    open();
    const auto found = classes_.find(type);
    return found == classes_.end() ? Properties{} : found->second;
}

Properties Project::properties_of(const Element& element, Properties inherited) {
    for (const Element& property : element.children) {
        if (property.tag != "property") continue;
        const std::string_view enumeration = property.text("propertytype");
        if (!enumeration.empty()) open();
        inherited[plain_name(property.text("name"))] = value_of(property, enumeration);
    }
    return inherited;
}
}  // namespace subpixel::tiled
