#include "subpixel/commands/by_name.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/sonic/open_world.hpp"
#include "tools/arguments.hpp"

using namespace subpixel;
using namespace subpixel::c;

namespace {
/// An open world is copied too, since the caller may change it between a job's slices.
commands::RunningGame copy_for_job(const subpixel_game& game) {
    commands::RunningGame copy{game.engine, game.state, game.scenario};
    if (sonic::is_world_open(*game.engine)) copy.engine = sonic::open_world(*game.engine, copy.state);
    return copy;
}
}  // namespace

struct subpixel_task {
    subpixel_task(const char* name, const char* options, const subpixel_game* game, const subpixel_control* control)
        : callbacks(control) {
        commands::Caller caller{callbacks};
        if (game != nullptr) caller.game = copy_for_job(*game);
        job = commands::start_job(required(name, "name"), optional_text(options), caller);
    }

    Callbacks callbacks;
    std::unique_ptr<commands::Job> job;  ///< Null during a call, and once it has finished or failed.
    bool is_done = false;
};

namespace {
class OwnedReport : public subpixel_report {
public:
    explicit OwnedReport(const commands::Report& report)
        : subpixel_report{},
          json_(report.json().text()),
          text_(report.text()),
          route_(to_c(report.route)),
          bytes_(report.bytes),
          errors_(join(std::vector<std::string_view>(report.errors.begin(), report.errors.end()), "\n")) {
        yes = report.yes ? 1 : 0;
        json = json_.c_str();
        text = text_.c_str();
        data = route_.empty() ? static_cast<const void*>(bytes_.data()) : route_.data();
        count = route_.size() + bytes_.size();
        errors = errors_.c_str();
    }

private:
    std::string json_;
    std::string text_;
    std::vector<subpixel_input> route_;
    std::string bytes_;
    std::string errors_;
};

void hand_over_report(const commands::Report& made, subpixel_report** report) {
    write_if_wanted(report, std::make_unique<OwnedReport>(made).release());
}

/// While a call has the job, a callback cannot reach it; and a job that throws is never used again.
std::unique_ptr<commands::Job> take_job(subpixel_task* task) {
    if (!required(task, "task")->job) throw Error("this job has finished or failed, or is in the middle of a call");
    return std::move(task->job);
}
}  // namespace

subpixel_status subpixel_job(const char* name, const char* options, const subpixel_game* game,
                             const subpixel_control* control, subpixel_report** report) {
    return guard([&] {
        write(report, nullptr, "report");
        const subpixel_task task(name, options, game, control);
        hand_over_report(task.job->run(task.callbacks), report);
    });
}

void subpixel_report_destroy(subpixel_report* report) { delete static_cast<OwnedReport*>(report); }

subpixel_status subpixel_job_start(const char* name, const char* options, const subpixel_game* game,
                                   const subpixel_control* control, subpixel_task** task) {
    return guard([&] {
        write(task, nullptr, "task");
        write_if_wanted(task, std::make_unique<subpixel_task>(name, options, game, control).release());
    });
}

subpixel_status subpixel_job_advance(subpixel_task* task, double seconds, int32_t* done) {
    return guard([&] {
        required(done, "done");
        if (!(seconds >= 0)) throw Error("seconds must be 0 or more");
        std::unique_ptr<commands::Job> job = take_job(task);
        task->is_done = task->is_done || job->advance(seconds);
        if (!task->is_done) task->callbacks.progress(job->progress());
        task->is_done = task->is_done || task->callbacks.cancelled();
        task->job = std::move(job);
        write_if_wanted(done, task->is_done);
    });
}

subpixel_status subpixel_job_finish(subpixel_task* task, subpixel_report** report) {
    return guard([&] {
        write(report, nullptr, "report");
        const std::unique_ptr<commands::Job> job = take_job(task);
        if (!task->is_done) task->callbacks.stop();
        hand_over_report(job->finish(), report);
    });
}

void subpixel_job_destroy(subpixel_task* task) { delete task; }
