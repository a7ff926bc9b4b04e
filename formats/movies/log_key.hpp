#pragma once
#include <vector>

#include "rows.hpp"

namespace subpixel::movies {
/// Which button each column of a BizHawk input log stands for.
class LogKey {
public:
    /// `line` is the log's own key, without `LogKey:`. Where it says nothing, the console's usual order holds.
    LogKey(std::string_view line, std::optional<Console> console);

    /// The key of a new movie with two pads.
    static std::string usual_line(Console console, bool six_buttons);
    /// A row that fits the key and holds nothing.
    [[nodiscard]] std::string idle_row() const;

    [[nodiscard]] Held read(std::string_view row) const;
    /// A RowWriter.
    void write(std::string& row, Held held, Held which) const;

private:
    struct Column {
        Pad button{};    ///< For a pad's column.
        Held other = 0;  ///< For any other.
        char letter = '.';
    };

    struct Group {
        int player = -1;  ///< -1 for the console.
        std::vector<Column> columns;
    };

    static std::vector<Group> parse_groups(std::string_view line);
    [[nodiscard]] std::span<const Column> unlisted_pad(std::size_t width) const;
    template <class Visit>
    void visit_columns(std::string_view row, Visit visit) const;

    std::vector<Group> groups_;
    std::vector<Column> usual_pad_;
};
}  // namespace subpixel::movies
