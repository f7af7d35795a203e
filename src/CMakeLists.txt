# Each folder is a library that sees only the libraries it is given here.
function(diorama_library folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${folder} STATIC ${sources})
    target_include_directories(${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${folder} PUBLIC ${ARGN})
    # Qt's headers are most of the compiler's work, so a folder's files are compiled several at a time.
    set_target_properties(${folder} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${DIORAMA_BATCH})
endfunction()
set(DIORAMA_BATCH 6 CACHE STRING "Source files compiled together; 0 for a whole folder")

diorama_library(level Qt6::Gui)
diorama_library(motion level)
diorama_library(formats motion Qt6::Concurrent pugixml::pugixml PkgConfig::Libraries)
diorama_library(render motion)
diorama_library(cli formats render)

add_executable(diorama main.cpp)
target_link_libraries(diorama PRIVATE cli)
set_target_properties(diorama PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
