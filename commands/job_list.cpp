#include "job_list.hpp"

#include <array>

#include "handler.hpp"
#include "subpixel/core/text.hpp"

namespace subpixel::commands {
namespace {
constexpr std::array<std::string_view, 5> kind_names{"flag", "text", "path", "integer", "number"};

Json describe(const CommandInfo& info) {
    const std::unique_ptr<Command> command = info.make();
    Options options;
    command->declare(options);
    Json job{{"name", info.name},
             {"help", info.help},
             {"about", info.about},
             {"example", info.example},
             {"options", Json::array()}};
    for (const Option& option : options.all()) {
        job["options"].push_back({{"name", option.key()},
                                  {"help", option.help},
                                  {"kind", kind_names.at(static_cast<std::size_t>(option.kind))},
                                  {"list", option.is_list},
                                  {"pairs", option.takes_pairs},
                                  {"positional", option.is_positional()},
                                  {"required", option.is_required},
                                  {"output", option.is_output},
                                  {"subject", option.is_subject}});
    }
    return job;
}

struct ListJobs {
    static void declare(Options& /*options*/) {}

    static Report run(const Caller& /*caller*/) {
        Json jobs = Json::array();
        std::vector<std::vector<std::string>> rows;
        for (const CommandInfo* info : all_commands()) {
            if (info->make == nullptr) continue;
            jobs.push_back(describe(*info));
            rows.push_back({std::string(info->name), std::string(info->help)});
        }
        return {true, [jobs] { return Json{{"jobs", jobs}}; }, [rows] { return table_text(rows); }};
    }
};
}  // namespace

std::unique_ptr<Command> make_job_list() { return make<ListJobs>(); }
}  // namespace subpixel::commands
