#include "subpixel/formats/csv.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"
#include "tables/csv_rows.hpp"

namespace subpixel {
namespace {
constexpr std::size_t header_reach = 1 << 16;  // How far into a file its header may be.
constexpr std::size_t most_columns = 16'384;   // As many as a spreadsheet has.

struct Layout {
    char delimiter = ',';
    std::size_t header_line = 0;
    std::size_t columns = 0;
};

/// The delimiter that gives the widest header in the file's opening.
Layout find_layout(std::string_view opening, std::span<const std::string_view> landmarks) {
    const auto is_landmark = [&](std::string_view cell) {
        return std::find(landmarks.begin(), landmarks.end(), plain_name(cell)) != landmarks.end();
    };
    Layout best;
    for (const char delimiter : {',', ';', '\t'}) {
        CsvRows rows(opening, nullptr, delimiter);
        bool found = false;
        while (!found && rows.next() == CsvRows::Found::row)
            found = std::any_of(rows.cells().begin(), rows.cells().end(), is_landmark);
        if (found && rows.cells().size() > best.columns) best = {delimiter, rows.line(), rows.cells().size()};
        if (best.columns > 1) break;
    }
    return best;
}
}  // namespace

struct CsvReader::Parser {
    std::string name;
    std::optional<InputFile> file;
    std::optional<CsvRows> rows;
    char delimiter = ',';
    std::vector<std::string> header;

    bool next_row() {
        const CsvRows::Found found = rows->next();
        if (found == CsvRows::Found::open_quote)
            throw Error(fmt::format("{}:{}: a quote opens here and never closes", name, rows->line()));
        if (found == CsvRows::Found::long_row)
            throw Error(fmt::format("{}:{}: the row after this one is over the limit of 16 MiB", name, rows->line()));
        return found == CsvRows::Found::row;
    }

    void read_header(CsvRows::Source source, std::span<const std::string_view> landmarks) {
        std::string bytes(header_reach, '\0');
        const std::string_view opening = as_text({bytes.data(), source(bytes)}, name);
        const Layout layout = find_layout(opening, landmarks);
        if (layout.columns == 0) {
            throw Error(fmt::format("{}:1: found no header row; it needs a column named '{}'", name,
                                    join(landmarks, "' or '")));
        }
        delimiter = layout.delimiter;
        rows.emplace(opening, std::move(source), delimiter);
        while (next_row() && rows->line() < layout.header_line) {
        }
        const std::span<const std::string_view> cells = rows->cells();
        const std::size_t line = rows->line();
        if (cells.size() > most_columns)
            throw Error(fmt::format("{}:{}: the header is over the limit of {} columns", name, line, most_columns));
        for (const std::string_view cell : cells) {
            const std::string column = plain_name(cell);
            if (!column.empty() && std::find(header.begin(), header.end(), column) != header.end()) {
                throw Error(fmt::format("{}:{}: two columns are named {}; remove one", name, line, in_quotes(column)));
            }
            header.push_back(column);
        }
    }
};

CsvReader::CsvReader(const Path& path, std::span<const std::string_view> landmarks)
    : parser_(std::make_unique<Parser>()) {
    parser_->name = path.string();
    parser_->file.emplace(path, InputFile::Size::any);
    parser_->read_header([file = &*parser_->file](std::span<char> buffer) { return file->read(buffer); }, landmarks);
}

CsvReader::CsvReader(std::string name, std::string_view bytes, std::span<const std::string_view> landmarks)
    : parser_(std::make_unique<Parser>()) {
    parser_->name = std::move(name);
    const auto read = [bytes](std::span<char> buffer) mutable {
        const std::size_t size = bytes.copy(buffer.data(), buffer.size());
        bytes.remove_prefix(size);
        return size;
    };
    parser_->read_header(read, landmarks);
}

CsvReader::CsvReader(CsvReader&&) noexcept = default;
CsvReader::~CsvReader() = default;

const std::vector<std::string>& CsvReader::header() const { return parser_->header; }

std::optional<std::size_t> CsvReader::column(std::string_view name) const {
    const auto found = std::find(header().begin(), header().end(), name);
    if (found == header().end()) return {};
    return static_cast<std::size_t>(found - header().begin());
}

bool CsvReader::next_row() {
    if (!parser_->next_row()) return false;
    parser_->rows->fit(header().size());  // Spreadsheets both add and drop empty cells at the end of a row.
    if (cells().size() > header().size())
        fail(fmt::format("this row has {} cells, but the header has {}", cells().size(), header().size()));
    return true;
}

std::size_t CsvReader::blank_rows_passed() const { return parser_->rows->blanks_passed(); }
char CsvReader::delimiter() const { return parser_->delimiter; }
std::span<const std::string_view> CsvReader::cells() const { return parser_->rows->cells(); }
std::span<const std::int32_t> CsvReader::plain_numbers() const { return parser_->rows->plain_numbers(not_plain); }
std::string CsvReader::place() const { return fmt::format("{}:{}", parser_->name, parser_->rows->line()); }
void CsvReader::fail(std::string_view message) const { throw Error(fmt::format("{}: {}", place(), message)); }
}  // namespace subpixel
