#include "cli/arguments.h"
#include "cli/commands.h"
#include "level/error.h"
int main(int argc, char **argv){ QCoreApplication app(argc, argv); auto w = app.arguments(); try { (w[1]=="render"?renderCommand:convertCommand)(w.mid(2)); } catch (const Error &e) { printLine(stderr, e.message()); return 1; } }
