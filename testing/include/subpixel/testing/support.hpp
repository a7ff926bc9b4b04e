#pragma once
#include <gtest/gtest.h>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// Tests run in the project's top folder, so `reference/...` and `examples/...` are valid paths.
namespace subpixel::testing {
/// A folder that is removed with all its files.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    /// The path of `name` in the folder.
    [[nodiscard]] std::string operator/(std::string_view name) const;
    /// Writes a file, and any folders above it, and returns its path.
    std::string write(std::string_view name, std::string_view bytes);

private:
    std::filesystem::path folder_;
};

std::string contents_of(const std::filesystem::path& path);

/// The message of the Error that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);

/// For `EXPECT_TRUE(contains(message, "line 3"))`, which then shows the whole text on failure.
::testing::AssertionResult contains(std::string_view text, std::string_view part);

struct Outcome {
    int status = -1;
    std::string out;
    std::string err;
};

/// Runs a program without a shell, and waits for it.
Outcome run_program(std::vector<std::string> arguments);
/// The `subpixel` that was built with these tests.
std::string subpixel_path();
Outcome run_subpixel(std::vector<std::string> arguments);
}  // namespace subpixel::testing
