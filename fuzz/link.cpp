// Shared links and zips. The first line says which: `text` as it is pasted, `run` before it is packed, or `zip`.
#include "harness.hpp"
#include "subpixel/formats/parcel.hpp"
#include "subpixel/session/shared_link.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace subpixel;
    std::string_view text = fuzz::as_view(data, size);
    const std::string_view kind = fuzz::take_line(text);
    const Path store = std::filesystem::absolute("links");
    std::filesystem::remove_all(store);
    if (kind == "zip") {
        fuzz::accepts([&] { unpack(from_zip(text, "fuzzed.zip"), store); });
        return 0;
    }
    std::optional<SharedRun> run;
    fuzz::accepts([&] { run = open_shared_link(kind == "run" ? "#run=1." + to_link_text(text) : text, store); });
    if (!run) return 0;
    for (const Path& file : run->session.scenario().files)
        fuzz::require(*file.lexically_relative(store).begin() != "..", "a link reads only its own files");
    fuzz::play_a_little(run->session.scenario());
    return 0;
}
