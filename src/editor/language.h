#pragma once

#include <QStringList>

// A language is the code in its file's name: "uk" for translations/diorama_uk.ts.
QStringList languages();
QString languageName(const QString &language); // In that language.

QString chosenLanguage();                     // Empty to follow the system.
void chooseLanguage(const QString &language); // For the next run.
QString wantedLanguage();                     // The chosen one, or else the system's, or else English.
QString installedLanguage();

// Makes the running application speak the wanted language. The command line follows the system alone.
void installLanguage();

// The source of a text that tr() has returned, also with a number filled in. Any other text is its own.
QString englishOf(const QString &text);
