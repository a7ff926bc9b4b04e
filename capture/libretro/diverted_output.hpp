#pragma once

namespace subpixel::libretro {
/// Sends standard output to standard error for as long as it lives.
class DivertedOutput {
public:
    DivertedOutput();
    DivertedOutput(const DivertedOutput&) = delete;
    DivertedOutput& operator=(const DivertedOutput&) = delete;
    ~DivertedOutput();

private:
    int original_;
};
}  // namespace subpixel::libretro
