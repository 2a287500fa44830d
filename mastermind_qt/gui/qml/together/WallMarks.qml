import QtQuick
import "../controls"

// Marks as one picture, which all trays with the same marks share. A wall has hundreds.
Image {
    id: root

    required property int holes
    required property int exact
    required property int misplaced
    readonly property int columns: Math.ceil(holes / 2)
    // In hundredths of the height, as in Marks.
    readonly property int span: 100 + 44 * (columns - Math.min(2, holes))

    function disc(slot: int): string {
        const x = span / 2 + 44 * (slot % columns - (columns - 1) / 2);
        const y = holes > 1 ? 28 + 44 * Math.floor(slot / columns) : 50;
        const marked = slot < exact + misplaced;
        const fill = !marked ? Qt.darker(Theme.tray, 1.25) : slot < exact ? Theme.exactPeg : Theme.misplacedPeg;
        const rim = marked ? Qt.darker(Theme.tray, 1.7) : fill;
        return `<circle cx="${x}" cy="${y}" r="${marked ? 18 : 4}" fill="${fill}" stroke="${rim}" stroke-width="2"/>`;
    }

    width: Math.round(height * span / 100)
    sourceSize: Qt.size(width, height)
    source: "data:image/svg+xml," + encodeURIComponent(
        `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${span} 100">`
        + `<rect width="${span}" height="100" rx="22" fill="${Theme.tray}"/>`
        + Array.from({ length: holes }, (_, slot) => disc(slot)).join("") + "</svg>")
}
