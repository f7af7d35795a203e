find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(support STATIC ${support})
target_include_directories(support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(support PUBLIC editor Qt6::Test)
target_compile_definitions(support PUBLIC
    DIORAMA_PROGRAM="$<TARGET_FILE:diorama>"
    DIORAMA_SOURCE="${PROJECT_SOURCE_DIR}")
set_target_properties(support PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_dependencies(support diorama)

set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=) # English, whatever the developer speaks.
# Freed and fresh memory are scribbled on, which also shows faults inside Qt, where sanitizers cannot look.
list(APPEND environment GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.perturb=165)

# Each test_*.cpp is a program of its own.
file(GLOB sources CONFIGURE_DEPENDS test_*.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()

add_test(NAME test_scene_scaled COMMAND test_scene)
set_tests_properties(test_scene_scaled PROPERTIES ENVIRONMENT "${environment};QT_SCALE_FACTOR=1.25")

# Needs Chromium, and `npm ci` in web/. test.sh sees to both.
add_test(NAME browser COMMAND node all.js WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/web)
set_tests_properties(browser PROPERTIES ENVIRONMENT "DIORAMA_PROGRAM=$<TARGET_FILE:diorama>" TIMEOUT 600 COST 100)

if(DIORAMA_FUZZ)
    add_executable(fuzz fuzz/targets.cpp support/files.cpp support/randomlevel.cpp)
    target_include_directories(fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(fuzz PRIVATE DIORAMA_PROGRAM="" DIORAMA_SOURCE="")
    target_link_libraries(fuzz PRIVATE formats render)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
    target_compile_options(formats PRIVATE -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/fuzz/ignored.txt)
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS benchmark/*)
add_executable(benchmark ${benchmarks})
set_target_properties(benchmark PROPERTIES UNITY_BUILD ON)
target_link_libraries(benchmark PRIVATE support)
