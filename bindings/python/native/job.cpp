#include <future>
#include <mutex>
#include <utility>

#include "crossing.hpp"
#include "subpixel/commands/by_name.hpp"

namespace subpixel::python {
namespace {
/// A report with both of its forms written out.
struct Finished {
    commands::Report report;
    std::string json;
    std::string text;
};

/// A job on a thread of its own. It never calls Python, which looks in on it and so stays free to hear Ctrl-C.
class BackgroundJob {
public:
    BackgroundJob(std::string name, std::string options, Game* game) {
        commands::Caller caller{{&is_cancelled_, [this](const Progress& so_far) { keep(so_far); },
                                 [this](std::string_view note) { keep(note); }}};
        if (game != nullptr) caller.game = {game->get().engine, game->get().state, game->get().scenario};
        finished_ = std::async(std::launch::async, [caller, name = std::move(name), options = std::move(options)] {
            const commands::Report report = commands::start_job(name, options, caller)->run(caller.control);
            return Finished{report, report.json().text(), report.text()};
        });
    }
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    ~BackgroundJob() { cancel(); }

    void cancel() { is_cancelled_ = true; }

    bool wait(double seconds) {
        bool is_over = false;
        without_lock(
            [&] { is_over = finished_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready; });
        return is_over;
    }

    std::optional<std::pair<nb::str, std::optional<double>>> take_progress() {
        const std::optional<Progress> latest = take(progress_);
        if (!latest) return {};
        return std::pair(text_of(latest->text), latest->done);
    }

    nb::tuple result() {
        without_lock([&] { finished_.get(); });
        const auto& [report, json, text] = finished_.get();
        return nb::make_tuple(report.yes, text_of(json), text_of(text), array_of(c::to_c(report.route)),
                              nb::bytes(report.bytes.data(), report.bytes.size()), texts_of(take(notes_)),
                              texts_of(report.errors));
    }

private:
    void keep(const Progress& so_far) {
        const std::lock_guard lock(mutex_);
        progress_ = so_far;
    }

    void keep(std::string_view note) {
        const std::lock_guard lock(mutex_);
        notes_.emplace_back(note);
    }

    template <class T>
    T take(T& kept) {
        const std::lock_guard lock(mutex_);
        return std::exchange(kept, {});
    }

    std::atomic<bool> is_cancelled_ = false;
    std::mutex mutex_;
    std::optional<Progress> progress_;
    std::vector<std::string> notes_;
    std::shared_future<Finished> finished_;  ///< Last, since its destructor waits for the thread that uses the others.
};
}  // namespace

void bind_job(nb::module_& module) {
    nb::class_<BackgroundJob>(module, "Job", nb::is_weak_referenceable())
        .def(nb::init<std::string, std::string, Game*>(), "name"_a, "options"_a, "game"_a.none())
        .def("cancel", &BackgroundJob::cancel)
        .def("wait", &BackgroundJob::wait, "seconds"_a)
        .def("take_progress", &BackgroundJob::take_progress)
        .def("result", &BackgroundJob::result, nb::sig("def result(self) -> tuple[typing.Any, ...]"));
}
}  // namespace subpixel::python
