#include "requests.hpp"
#include "subpixel/jobs/diff.hpp"
#include "subpixel/jobs/verify.hpp"

using namespace subpixel;
using namespace subpixel::c;

subpixel_status subpixel_verify(const subpixel_verify_request* request, const subpixel_control* control,
                                subpixel_report** report) {
    return run_job(control, report, [&](const Control& ours) {
        const subpixel_verify_request given = read_sized(request, "request");
        VerifyRequest wanted{.overrides = overrides_of(given.settings, given.disassembly), .resync = given.resync != 0};
        wanted.overrides.rom = optional_path(given.rom);
        for (const char* path : read_array<const char*>(given.paths, given.path_count, "paths"))
            wanted.paths.push_back(path_from(path, "a path"));
        const VerifyResult result = verify(wanted, ours);
        ours.notes(result.errors);
        return report_of(result, result.passed());
    });
}

subpixel_status subpixel_diff(const subpixel_diff_request* request, const subpixel_control* control,
                              subpixel_report** report) {
    return run_job(control, report, [&](const Control& ours) {
        const subpixel_diff_request given = read_sized(request, "request");
        DiffRequest wanted;
        wanted.paths = {path_from(given.first, "first"), path_from(given.second, "second")};
        wanted.names = read_texts(given.names, given.name_count, "names");
        if (given.tolerance != nullptr) wanted.tolerance = read(given.tolerance, "tolerance");
        if (!(wanted.tolerance.value_or(0) >= 0)) throw Error("tolerance must be 0 or more pixels");
        wanted.game = optional_string(given.game);
        wanted.plot = optional_path(given.plot);
        wanted.scenario = optional_path(given.scenario);
        wanted.force = given.force != 0;
        const DiffResult result = diff(wanted, ours);
        return report_of(result, !result.divergence);
    });
}
