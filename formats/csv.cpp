#include "subpixel/formats/csv.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "subpixel/core/error.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel {
namespace {
constexpr std::size_t chunk_bytes = 1 << 16;
constexpr std::size_t usual_header_bytes = 512;
constexpr std::size_t longest_row = 16 << 20;
constexpr std::size_t most_columns = 16'384;  // As many as a spreadsheet has.

/// Turns libcsv's callbacks into a queue of rows that are not blank.
class RowQueue {
public:
    explicit RowQueue(char delimiter) {
        csv_init(&parser_, CSV_REPALL_NL);  // Every line end is reported, so that lines can be counted.
        csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
        csv_set_blk_size(&parser_, 1 << 20);  // libcsv grows a long cell by this much at a time.
    }
    RowQueue(const RowQueue&) = delete;
    RowQueue& operator=(const RowQueue&) = delete;
    ~RowQueue() { csv_free(&parser_); }

    /// Call only when `pop` has failed. No bytes mean the end of the file.
    void feed(std::string_view bytes) {
        discard_finished_rows();
        bytes_fed_ += bytes.size();
        bytes_without_a_row_ += bytes.size();
        if (text_.size() < bytes_fed_) text_.resize(2 * bytes_fed_);  // Cells are never longer than their source.
        const auto on_cell = [](void* cell, std::size_t size, void* queue) {
            static_cast<RowQueue*>(queue)->add_cell({static_cast<const char*>(cell), size});
        };
        const auto on_row = [](int terminator, void* queue) { static_cast<RowQueue*>(queue)->end_row(terminator); };
        if (!bytes.empty()) {
            csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row, this);
            return;
        }
        csv_set_opts(&parser_, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
        unclosed_quote_ = csv_fini(&parser_, on_cell, on_row, this) != 0;
    }

    bool pop(std::vector<std::string_view>& cells, std::size_t& line) {
        blanks_passed_ = marked_blanks_;
        if (next_ == rows_.size()) return false;
        const Row row = rows_[next_++];
        blanks_passed_ = row.blanks_before;
        cells.resize(row.end_cell - row.first_cell);
        const std::uint32_t* start = &starts_[row.first_cell];
        for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = {text_.data() + start[i], start[i + 1] - start[i]};
        line = row.line;
        return true;
    }

    [[nodiscard]] std::size_t blanks_passed() const { return blanks_passed_; }
    /// How much has been fed since a row that is not blank last ended.
    [[nodiscard]] std::size_t bytes_without_a_row() const { return bytes_without_a_row_; }
    /// The line on which a quote opened that never closed, or 0.
    [[nodiscard]] std::size_t unclosed_quote_line() const { return unclosed_quote_ ? line_ : 0; }

private:
    struct Row {
        std::size_t first_cell, end_cell, line, blanks_before;
    };

    void add_cell(std::string_view cell) {
        char* end = text_.data() + starts_.back();
        for (const char c : trim(cell)) *end++ = c;  // Cells are a few bytes long: too short for memcpy.
        starts_.push_back(static_cast<std::uint32_t>(end - text_.data()));
    }

    void end_row(int terminator) {
        const std::size_t end = starts_.size() - 1;
        const bool empty_line = end == open_row_;
        if (empty_line && terminator == '\n' && returns_ > 0) {
            // CR LF is one line end. So is CR CR LF, which is what CR LF becomes in a file opened as text on Windows.
            line_ -= returns_ - 1;
            blanks_ -= returns_ - 1;
            returns_ = 0;
            return;
        }
        returns_ = terminator != '\r' ? 0 : empty_line ? returns_ + 1 : 1;
        const std::string_view text =
            std::string_view(text_).substr(starts_[open_row_], starts_.back() - starts_[open_row_]);
        if (text.empty()) {
            ++blanks_;
            if (!empty_line) marked_blanks_ = blanks_;
        } else {
            rows_.push_back({open_row_, end, line_, blanks_});
            blanks_ = marked_blanks_ = bytes_without_a_row_ = 0;
        }
        for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) ++line_;
        ++line_;
        open_row_ = end;
    }

    void discard_finished_rows() {
        if (open_row_ == 0) return;
        const std::uint32_t used = starts_[open_row_];
        std::memmove(text_.data(), text_.data() + used, starts_.back() - used);
        bytes_fed_ = std::min(bytes_fed_, chunk_bytes);  // A row ended in the last chunk, so no more of it is left.
        starts_.erase(starts_.begin(), starts_.begin() + static_cast<std::ptrdiff_t>(open_row_));
        for (std::uint32_t& start : starts_) start -= used;
        rows_.clear();
        open_row_ = next_ = 0;
    }

    csv_parser parser_{};
    std::string text_;                      ///< All queued cells, end to end.
    std::vector<std::uint32_t> starts_{0};  ///< Of each cell in `text_`, and of the one to come.
    std::vector<Row> rows_;
    std::size_t bytes_fed_ = 0;  ///< At least as many as `text_` can come to hold.
    std::size_t next_ = 0;
    std::size_t open_row_ = 0;  ///< The first cell of the row that is being read.
    std::size_t line_ = 1;
    std::size_t returns_ = 0;        ///< The carriage returns that have just been read.
    std::size_t blanks_ = 0;         ///< Blank rows since the last that was not.
    std::size_t marked_blanks_ = 0;  ///< Those up to the last that had a delimiter or quotes.
    std::size_t blanks_passed_ = 0;
    std::size_t bytes_without_a_row_ = 0;
    bool unclosed_quote_ = false;
};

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
        RowQueue queue(delimiter);
        std::vector<std::string_view> cells;
        std::size_t line = 0;
        bool found = false;
        for (std::size_t fed = 0; !found && fed < opening.size() + 256; fed += 256) {
            queue.feed(opening.substr(std::min(fed, opening.size()), 256));
            while (!found && queue.pop(cells, line)) found = std::any_of(cells.begin(), cells.end(), is_landmark);
        }
        if (found && cells.size() > best.columns) best = {delimiter, line, cells.size()};
        if (best.columns > 1) break;
    }
    return best;
}
}  // namespace

struct CsvReader::Parser {
    std::string name;
    std::optional<InputFile> file;
    std::string_view unread;  ///< Without a file.
    std::string chunk;
    std::string_view after_header;  ///< The rest of the first chunk, which a reader of the header alone never parses.
    std::optional<RowQueue> queue;
    char delimiter = ',';
    bool ended = false;
    std::vector<std::string> header;
    std::vector<std::string_view> cells;
    std::size_t line = 0;

    std::string_view next_chunk() {
        if (!after_header.empty()) return std::exchange(after_header, {});
        if (file) {
            chunk.resize(chunk_bytes);
            return {chunk.data(), file->read(chunk)};
        }
        const std::string_view bytes = unread.substr(0, chunk_bytes);
        unread.remove_prefix(bytes.size());
        return bytes;
    }

    bool next_row() {
        while (!queue->pop(cells, line)) {
            if (const std::size_t open = queue->unclosed_quote_line()) {
                throw Error(fmt::format("{}:{}: a quote opens here and never closes", name, open));
            }
            if (ended) return false;
            if (queue->bytes_without_a_row() > longest_row)
                throw Error(fmt::format("{}:{}: the row after this one is over the limit of 16 MiB", name, line));
            const std::string_view bytes = next_chunk();
            ended = bytes.empty();
            queue->feed(bytes);
        }
        return true;
    }

    void read_header(std::span<const std::string_view> landmarks) {
        const std::string_view opening = as_text(next_chunk(), name);
        const Layout layout = find_layout(opening, landmarks);
        if (layout.columns == 0) {
            throw Error(fmt::format("{}:1: found no header row; it needs a column named '{}'", name,
                                    join(landmarks, "' or '")));
        }
        delimiter = layout.delimiter;
        const std::string_view start = opening.substr(0, usual_header_bytes);
        after_header = opening.substr(start.size());
        queue.emplace(delimiter).feed(start);
        while (next_row() && line < layout.header_line) {
        }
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
    parser_->read_header(landmarks);
}

CsvReader::CsvReader(std::string name, std::string_view bytes, std::span<const std::string_view> landmarks)
    : parser_(std::make_unique<Parser>()) {
    parser_->name = std::move(name);
    parser_->unread = bytes;
    parser_->read_header(landmarks);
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
    std::vector<std::string_view>& row = parser_->cells;
    // Spreadsheets both add and drop empty cells at the end of a row.
    while (row.size() > header().size() && row.back().empty()) row.pop_back();
    if (row.size() > header().size()) {
        fail(fmt::format("this row has {} cells, but the header has {}", row.size(), header().size()));
    }
    row.resize(header().size());
    return true;
}

std::size_t CsvReader::blank_rows_passed() const { return parser_->queue->blanks_passed(); }
char CsvReader::delimiter() const { return parser_->delimiter; }
std::span<const std::string_view> CsvReader::cells() const { return parser_->cells; }
std::string CsvReader::place() const { return fmt::format("{}:{}", parser_->name, parser_->line); }
void CsvReader::fail(std::string_view message) const { throw Error(fmt::format("{}: {}", place(), message)); }
}  // namespace subpixel
