#include "editor/startcard.h"

#include "editor/background.h"
#include "editor/projectpreviews.h"
#include "editor/theme.h"
#include "level/error.h"

#include <QFutureWatcher>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace {

constexpr QSize cardPicture(240, 124);
constexpr int cardPadding = 9;

} // namespace

StartCard::StartCard(const QString &title, const QString &summary, const std::function<Level()> &level)
{
    setText(title);
    setAccessibleDescription(summary);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    if (!level)
        return;
    auto *job = new QFutureWatcher<QImage>(this);
    connect(job, &QFutureWatcherBase::finished, this, [this, job] {
        m_picture = job->result();
        update();
    });
    job->setFuture(inBackground([level, pixels = cardPicture * devicePixelRatioF()] {
        try {
            Progress unwatched;
            return openingShot(level(), pixels, unwatched);
        } catch (const Error &) { // A click on the card will say what is wrong.
            return QImage();
        }
    }));
}

QSize StartCard::sizeHint() const
{
    constexpr int narrowest = 180; // That a card with a summary gets on a laptop.
    const QString words = (text() + '\n' + accessibleDescription()).trimmed();
    const QRect taken = fontMetrics().boundingRect({0, 0, narrowest, 0}, Qt::TextWordWrap, words);
    return cardPicture + QSize(0, taken.height() + 2 * cardPadding + 2);
}

QSize StartCard::minimumSizeHint() const
{
    return {cardPicture.width() / 2, sizeHint().height()};
}

void StartCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);
    painter.fillPath(outline, palette().base());

    const QRect top(0, 0, width(), cardPicture.height());
    QRect picture({}, cardPicture.scaled(top.size(), Qt::KeepAspectRatioByExpanding));
    picture.moveBottomLeft(top.bottomLeft());
    painter.setClipPath(outline);
    painter.fillRect(top, palette().alternateBase());
    if (hasPicture())
        painter.drawImage(picture, m_picture);
    else
        ::icon("add").paint(&painter, QRect(top.center() - QPoint(16, 16), QSize(32, 32)), {},
                            QIcon::Disabled);
    painter.setClipping(false);

    const QRect words = rect().adjusted(cardPadding + 2, top.height() + cardPadding, -cardPadding, 0);
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(words.adjusted(0, fontMetrics().lineSpacing() + 2, 0, 0), Qt::TextWordWrap,
                     accessibleDescription());
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(words, 0, painter.fontMetrics().elidedText(text(), Qt::ElideRight, words.width()));

    const bool isLit = underMouse() || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
    painter.strokePath(outline, isLit ? QPen(palette().link(), 2) : QPen(palette().midlight(), 1));
}

void StartCard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}
