#include <sstream>

#include "subpixel/testing/support.hpp"

namespace subpixel::testing {
namespace {
/// The lines under a heading of the help.
std::vector<std::string> section_of(const std::string& help, const std::string& heading) {
    std::vector<std::string> found;
    std::istringstream lines(help.substr(std::min(help.find(heading + ":\n"), help.size())));
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        if (line.starts_with("  ") && line[2] != ' ') found.push_back(line.substr(2));
    }
    return found;
}

void check_help(const std::vector<std::string>& words, int& examples) {
    std::vector<std::string> arguments = words;
    arguments.emplace_back("--help");
    const std::string help = run_subpixel(arguments).out;
    EXPECT_TRUE(contains(help, "Usage: subpixel"));
    for (const std::string& line : section_of(help, "Commands")) {
        arguments.back() = line.substr(0, line.find(' '));
        check_help(arguments, examples);
    }
    if (words.empty()) return;
    const std::string example = section_of(help, "Example").at(0);
    EXPECT_TRUE(example.starts_with("subpixel " + words[0])) << example;
    if (example.find("--rom") != std::string::npos) return;
    Scratch scratch;
    const std::string script = R"(program=$(realpath "$1"); subpixel() { "$program" "$@"; }
        ln -s "$PWD/examples" "$PWD/problems" "$PWD/reference" "$2" && cd "$2" && )";
    const Outcome outcome = run_program({"sh", "-c", script + example, "sh", subpixel_path(), scratch / ""});
    EXPECT_EQ(outcome.status, words[0] == "diff" ? 1 : 0) << example << outcome.err;
    ++examples;
}

TEST(Help, EveryCommandHasAnExampleThatRuns) {
    int examples = 0;
    check_help({}, examples);
    EXPECT_GE(examples, 16);
}

TEST(Help, AFileInPlaceOfACommandIsExplained) {
    const Outcome outcome = run_subpixel({"examples/tmnt/gap.toml"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(contains(outcome.err, "put a command before it"));
}
}  // namespace
}  // namespace subpixel::testing
