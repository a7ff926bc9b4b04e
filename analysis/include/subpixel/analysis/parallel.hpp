#pragma once
#include <functional>

namespace subpixel {
/// Runs both, at once where there are threads, and returns when both have ended.
void run_together(const std::function<void()>& first, const std::function<void()>& second);
}  // namespace subpixel
