subpixel_use(benchmark)

get_property(rooms GLOBAL PROPERTY SUBPIXEL_ROOMS)
subpixel_sources(sources)
add_executable(subpixel_bench ${sources})
target_link_libraries(subpixel_bench PRIVATE ${rooms} subpixel_c fmt::fmt benchmark::benchmark_main)
subpixel_strict(subpixel_bench)
