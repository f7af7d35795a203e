#include "editor/preferences.h"

#include "editor/language.h"
#include "editor/shortcuteditor.h"
#include "editor/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace {

// The box keeps its width, and the note takes the rest.
void addChoiceRow(QFormLayout &form, const QString &text, QComboBox *box, QLabel *note)
{
    box->setMinimumContentsLength(18);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto *label = new QLabel(text);
    label->setBuddy(box);
    auto *row = new QHBoxLayout;
    row->addWidget(box);
    row->addWidget(note, 1);
    form.addRow(label, row);
}

} // namespace

Preferences::Preferences(Keymap &keymap, QWidget &window)
    : QDialog(&window), m_shortcuts(new ShortcutEditor(keymap))
{
    setWindowTitle(tr("Preferences"));
    auto *form = new QFormLayout;
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    addTheme(*form);
    addLanguage(*form);
    auto *heading = new QLabel(tr("&Shortcuts"));
    heading->setBuddy(m_shortcuts->focusProxy());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addSpacing(8);
    layout->addWidget(heading);
    layout->addWidget(m_shortcuts, 1);
    layout->addWidget(buttons);
    resize(std::max(sizeHint().width(), fontMetrics().averageCharWidth() * 110), fontMetrics().height() * 38);
}

void Preferences::addTheme(QFormLayout &form)
{
    auto *box = new QComboBox;
    box->setObjectName("theme");
    box->addItem(tr("System", "theme"), int(Theme::System));
    box->addItem(tr("Dark"), int(Theme::Dark));
    box->addItem(tr("Light"), int(Theme::Light));
    box->setCurrentIndex(box->findData(int(chosenTheme())));
    connect(box, &QComboBox::activated, this, [box] { chooseTheme(Theme(box->currentData().toInt())); });
    addChoiceRow(form, tr("&Theme"), box, new QLabel);
}

void Preferences::addLanguage(QFormLayout &form)
{
    auto *box = new QComboBox;
    box->setObjectName("language");
    box->addItem(tr("System", "language"), QString());
    for (const QString &language : languages())
        box->addItem(languageName(language), language);
    box->setCurrentIndex(std::max(0, box->findData(chosenLanguage())));
    auto *note = new QLabel;
    note->setObjectName("restartNote");
    note->setForegroundRole(QPalette::Link);
    const auto showNote = [note] {
        note->setText(wantedLanguage() == installedLanguage()
                          ? QString()
                          : tr("The language changes when Diorama is next started."));
    };
    connect(box, &QComboBox::activated, this, [=] {
        chooseLanguage(box->currentData().toString());
        showNote();
    });
    showNote();
    addChoiceRow(form, tr("&Language"), box, note);
}
