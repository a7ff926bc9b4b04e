# The C# file, under Mono.

# run_csharp FILE...: compiles a program with Subpixel.cs, as its user would, and runs it.
run_csharp() {
  mcs -unsafe -langversion:7.2 -warn:4 -warnaserror -out:build/csharp/program.exe bindings/csharp/Subpixel.cs "$@"
  LD_LIBRARY_PATH=$PWD/build/bindings/c mono build/csharp/program.exe
}

check_csharp() {
  install mono-mcs mono-runtime
  build release subpixel subpixel_c
  local work=build/csharp program
  rm -rf $work && mkdir -p $work

  run_csharp bindings/csharp/tests/headers/*.cs >$work/headers.cpp
  # With 32 bits too, since with 64 a size_t and a uint64_t are one type.
  for bits in 64 32; do g++ -std=c++20 -m$bits -ffreestanding -fsyntax-only -I bindings/c/include $work/headers.cpp; done
  echo "Its $(grep -c ^static_assert $work/headers.cpp) claims about the C headers hold."

  NATIVE_BENCH=$(build/subpixel bench reference --repeat 1 --json) run_csharp bindings/csharp/tests/*.cs

  # Each program in the manual must print what its comments say.
  awk -v work=$work '/^```/ { file = /csharp/ ? work "/manual" ++n ".cs" : ""; next } file { print >file }' docs/csharp.md
  for program in "$work"/manual*.cs; do
    run_csharp "$program" >$work/printed
    sed -n 's|.*Console.WriteLine.*; // ||p' "$program" | diff - $work/printed
  done
  echo "The manual's programs print what it says."
}
