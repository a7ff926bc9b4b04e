#include "handler.hpp"

namespace subpixel::commands {
namespace {
class Unsliced final : public Job {
public:
    explicit Unsliced(std::function<Report()> work) : work_(std::move(work)) {}

    bool advance(double /*seconds*/) override {
        if (!report_) report_ = work_();
        return true;
    }

    [[nodiscard]] Progress progress() const override { return {"", report_ ? 1 : 0}; }
    Report finish() override { return report_ ? std::move(*report_) : work_(); }

private:
    std::function<Report()> work_;
    std::optional<Report> report_;
};
}  // namespace

std::unique_ptr<Job> unsliced(std::function<Report()> work) { return std::make_unique<Unsliced>(std::move(work)); }
}  // namespace subpixel::commands
