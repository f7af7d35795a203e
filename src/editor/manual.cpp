#include "editor/manual.h"

#include "editor/theme.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QDialog>
#include <QDir>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolBar>
#include <QVBoxLayout>

namespace {

class Manual : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(Manual)

public:
    explicit Manual(QWidget &window) : QDialog(&window), m_pages(new QTextBrowser)
    {
        setWindowTitle(tr("Manual"));
        setObjectName("manual");
        resize(900, 660);
        auto *bar = new QToolBar;
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->setIconSize({16, 16});
        QAction *back = bar->addAction(icon("earlier"), tr("Back"), m_pages, &QTextBrowser::backward);
        back->setShortcut(QKeySequence::Back);
        back->setEnabled(false);
        bar->addAction(tr("Contents"), this, [this] { showContents(); });
        auto *column = new QVBoxLayout(this);
        column->addWidget(bar);
        column->addWidget(m_pages);

        m_pages->setAccessibleName(windowTitle());
        m_pages->setOpenLinks(false);
        m_pages->document()->setDocumentMargin(16);
        connect(m_pages, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
        connect(m_pages, &QTextBrowser::sourceChanged, this,
                [this](const QUrl &page) { layOutPage(page.fragment()); });
        connect(m_pages, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
            const QUrl target = m_pages->source().resolved(link);
            if (target.path().endsWith(".md"))
                m_pages->setSource(target);
            else
                QDesktopServices::openUrl(target);
        });
        show(); // A page scrolls to a heading only once it has its size.
        showContents();
    }

private:
    void showContents()
    {
        QUrl contents = QUrl::fromLocalFile(
            QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/doc/diorama/README.md"));
        contents.setFragment("manual");
        m_pages->setSource(contents);
    }

    // Qt sets Markdown tightly, leaves its pictures at their own size, and makes no anchors of its headings.
    void layOutPage(const QString &wanted)
    {
        QTextDocument &page = *m_pages->document();
        QTextCursor place;
        for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(16);
                cursor.setBlockFormat(format);
                if (block.text().toLower().remove(',').replace(' ', '-') == wanted)
                    place = cursor;
            }
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            if (QTextImageFormat picture = cursor.charFormat().toImageFormat(); picture.isValid()) {
                constexpr int width = 640;
                const QImage whole(m_pages->source().resolved(QUrl(picture.name())).toLocalFile());
                page.addResource(
                    QTextDocument::ImageResource, QUrl(picture.name()),
                    whole.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation));
                picture.setWidth(width);
                cursor.setCharFormat(picture);
            }
        }
        for (QTextFrame *frame : page.rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().midlight());
                format.setCellPadding(4);
                table->setFormat(format);
            }
        }
        if (!place.isNull()) { // From the end, so that the heading comes to the top.
            m_pages->moveCursor(QTextCursor::End);
            m_pages->setTextCursor(place);
        }
    }

    QTextBrowser *m_pages;
};

} // namespace

void showManual(QWidget &window)
{
    auto *manual = window.findChild<QDialog *>("manual");
    if (!manual)
        manual = new Manual(window);
    manual->show();
    manual->activateWindow();
}
