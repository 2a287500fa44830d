pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import Mastermind.Models
import "../controls"

// The result of a board that was played alone, whether it was cracked or not.
Card {
    id: root

    required property ResultView view
    required property ButtonModel buttons
    readonly property bool tight: height < Theme.px(500)

    ColumnLayout {
        anchors { fill: parent; margins: Theme.px(20); topMargin: Theme.px(root.tight ? 14 : 20); bottomMargin: Theme.px(root.tight ? 12 : 18) }
        spacing: Theme.px(6)

        Scrolled {
            id: scrolled
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.bottomMargin: Theme.px(6)
            spacing: Theme.px(root.tight ? 10 : 16)

            Column {
                width: parent.width

                Caption {
                    text: root.view.caption
                    color: root.view.cracked ? Theme.good : Theme.bad
                }

                Flow {
                    width: parent.width
                    spacing: Theme.px(10)

                    Label {
                        id: headline
                        objectName: "headline"
                        rightPadding: Theme.px(2)
                        text: root.view.headline
                        size: root.view.cracked ? 34 : 26
                        strong: true
                    }

                    Repeater {
                        model: root.view.badges

                        Item {
                            id: badge

                            required property string modelData

                            width: pill.width
                            height: headline.height

                            Pill {
                                id: pill
                                anchors.verticalCenter: parent.verticalCenter
                                text: badge.modelData
                            }
                        }
                    }
                }
            }

            Rings {
                width: parent.width
                visible: root.view.rated
                size: Theme.px(root.tight ? 60 : root.view.tries.open ? 82 : 110)
                view: root.view.rating
            }

            Section {
                visible: root.view.rated
                color: Theme.well
                border.width: 0
                spacing: Theme.px(4)

                Caption {
                    text: qsTr("One thing to take away")
                }

                Paragraph {
                    objectName: "lesson"
                    text: root.view.lesson || "…"
                    size: root.tight || root.view.tries.open ? 14 : 17
                    color: Theme.text
                }
            }

            Column {
                id: standing
                width: parent.width
                spacing: Theme.px(4)

                Paragraph {
                    id: place
                    objectName: "standing"
                    text: [root.view.remark, root.view.standing].filter(Boolean).join(" ")
                    size: 14
                    strong: root.view.tries.open
                    color: root.view.tries.open ? Theme.text : Theme.dim
                }

                TriesChart {
                    width: parent.width
                    height: Math.min(Theme.px(190), scrolled.height - standing.y - place.height - standing.spacing)
                    visible: root.view.tries.open && height >= Theme.px(64)
                    view: root.view.tries
                }
            }
        }

        Button {
            objectName: "tag"
            Layout.leftMargin: -Theme.px(8)
            Layout.preferredHeight: Theme.px(24)
            visible: root.view.tagLabel !== ""
            look: "quiet"
            text: root.view.tagLabel
            onClicked: root.view.copyTag()
        }

        ButtonRow {
            model: root.buttons
        }
    }
}
